// What the person at the board is doing, as opposed to the game itself: looking back, a hint, a refused move.
import type { OfferedMove, Square } from "../../board/types.ts";
import { engine, referee } from "../../core/index.ts";
import { isPerson } from "../../game/changes.ts";
import { legalMove } from "../../game/marks.ts";
import { type DoubtfulMove, doubtAbout } from "../../game/RepetitionQuestion.tsx";
import { lineOf, type Table } from "../../game/table.ts";
import { useViewing, useWhile } from "../../game/use-viewing.ts";
import { t } from "../../strings/index.ts";
import { messageOf } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";

export function usePlay(table: Table) {
  const { game, view: live } = table.state.value;
  const key = game.moves.join();
  const { lookingAt, browsing, view, shown, show, remark, say, refuse } = useViewing(game, live);
  const [doubtful, setDoubtful] = useWhile<DoubtfulMove>(key);
  const [hinting, setHinting] = useWhile<boolean>(key);
  const canMove = lookingAt === undefined && !game.ending && isPerson(game, live.turn);

  useAsync(
    async (signal) => {
      if (!hinting) return;
      try {
        const { move, step } = await engine.call("hint", lineOf(game), { signal });
        say({
          text: t.play.hintIs(move),
          tone: "good",
          marks: step && [{ kind: "arrow", ...step, tone: "good" }],
        });
      } catch (error) {
        if (signal.aborted) return;
        say({ text: messageOf(error), tone: "danger" });
      }
      setHinting(false);
    },
    [hinting],
  );

  async function play(move: string): Promise<void> {
    const doubt = doubtAbout(live, move);
    if (doubt) setDoubtful(doubt);
    else await table.play(move);
  }

  function whyNotNow(): string {
    if (lookingAt !== undefined) return t.play.notWhileLooking;
    return game.ending ? t.play.gameOver : t.play.computersTurn;
  }

  /** Plays a move given as text, or says why not. Returns whether it was accepted. */
  async function submit(text: string): Promise<boolean> {
    const verdict = canMove ? await referee.call("judge", { ...lineOf(game), move: text }) : {};
    if (verdict.move) {
      await play(verdict.move);
      return true;
    }
    refuse(verdict, whyNotNow());
    return false;
  }

  return {
    ...{ game, live, view, browsing, canMove, remark, say, submit, doubtful, hinting, shown, show },
    askHint: () => setHinting(true),
    dropDoubt: () => setDoubtful(undefined),
    onMove: (step: OfferedMove) => play(legalMove(live, step)?.move ?? ""),
    onRefused(from: Square, to?: Square): void {
      if (to) void submit(`${from}-${to}`);
      else say({ text: canMove ? t.play.notYourPiece(live.turn) : whyNotNow() });
    },
  };
}

export type Play = ReturnType<typeof usePlay>;
