// From a tap or a typed move to a move that is played, or to the reason why not. The same on this device and online.
import type { OfferedMove, Side, Square } from "../board/types.ts";
import { referee } from "../core/index.ts";
import { type GameView, lineOf, type Verdict } from "../core/protocol.ts";
import { settings } from "../store/settings.ts";
import { say, t } from "../words/index.ts";
import { type Coaching, legalMove, refusalMarks } from "./marks.ts";
import { type DoubtfulMove, doubtAbout } from "./RepetitionQuestion.tsx";
import { playSound } from "./sound.ts";
import { useViewing, useWhile, type ViewedGame } from "./use-viewing.ts";

const NO_COACHING: Coaching = { coachCaptures: false, coachKingLines: false, coachRepetition: false };

interface Seating {
  /** Whether it is the turn of somebody at this screen. */
  hasTurn: boolean;
  /** What to tell him if not, while the game goes on. */
  whyWait: string;
  /** Plays a move that is known to be legal. */
  send(move: string): unknown;
  /** The side of the one player at this screen, who may then move ahead of his turn. */
  own?: Side;
  /** Turns off all coaching, whatever the settings. */
  rated?: boolean;
}

/** `live` is the view of the game's latest position. */
export function useMoveFlow(
  game: ViewedGame,
  live: GameView,
  { hasTurn, whyWait, send, own, rated }: Seating,
) {
  const coaching = rated ? NO_COACHING : settings.value;
  const viewing = useViewing(game, live);
  const [doubtful, setDoubtful] = useWhile<DoubtfulMove>(game.moves.join());
  const canMove = hasTurn && !game.ending && viewing.lookingAt === undefined;
  const mayPremove =
    own &&
    settings.value.premoves &&
    !game.ending &&
    viewing.lookingAt === undefined &&
    (hasTurn || live.turn !== own);

  async function play(move: string): Promise<void> {
    const doubt = doubtAbout(live, move, coaching);
    if (doubt) setDoubtful(doubt);
    else await send(move);
  }

  function whyNotNow(): string {
    if (viewing.lookingAt !== undefined) return t.play.notWhileLooking;
    return game.ending ? t.core.refusal["game-over"] : whyWait;
  }

  /** Plays a move given as text, or says why not. Returns whether it was accepted. */
  async function submit(move: string): Promise<boolean> {
    const verdict: Verdict = canMove ? await referee.call("judge", { ...lineOf(game), move }) : {};
    if (verdict.move) {
      await play(verdict.move);
      return true;
    }
    viewing.remarkOn({
      text: say(verdict.refusal) || whyNotNow(),
      tone: "danger",
      marks: refusalMarks(verdict),
    });
    playSound("refused");
    return false;
  }

  return {
    ...{ ...viewing, live, canMove, coaching, doubtful, send, submit },
    premover: mayPremove ? { side: own, ply: game.moves.length } : undefined,
    dropDoubt: () => setDoubtful(undefined),
    onMove: (step: OfferedMove) => play(legalMove(live, step)?.move ?? ""),
    onRefused(from: Square, to?: Square): void {
      if (to) void submit(`${from}-${to}`);
      else viewing.remarkOn({ text: canMove ? t.play.notYourPiece({ side: live.turn }) : whyNotNow() });
    },
  };
}

export type MoveFlow = ReturnType<typeof useMoveFlow>;
