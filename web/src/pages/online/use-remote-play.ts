import { useEffect, useRef } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import type { OfferedMove, Square } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import type { GameView } from "../../core/protocol.ts";
import { legalMove } from "../../game/marks.ts";
import { type DoubtfulMove, doubtAbout } from "../../game/RepetitionQuestion.tsx";
import { playSound } from "../../game/sound.ts";
import { useViewing, useWhile, type ViewedGame } from "../../game/use-viewing.ts";
import { onlineGameHref } from "../../online/links.ts";
import type { GameState } from "../../online/protocol.ts";
import type { RemoteGame } from "../../online/remote-game.ts";
import { t } from "../../strings/index.ts";
import { announce, orSayWhy } from "../../ui/notices.tsx";

/** The line, and the core's view of that same line. */
export interface Shown {
  game: ViewedGame;
  live: GameView;
}

/** Speaks the opponent's offers, and goes to a rematch once both have agreed. */
function useOffers(remote: RemoteGame): void {
  const state = remote.state.value;
  const before = useRef<GameState>(state);
  useEffect(() => {
    const { offer } = before.current;
    before.current = state;
    const own = remote.side.peek();
    if (!own) return;
    if (offer?.kind === "rematch" && state.next) navigate(onlineGameHref(state.next));
    if (state.offer && state.offer.by !== own && state.offer.kind !== offer?.kind) {
      announce(t.online.offers[state.offer.kind]);
      playSound("move");
    }
  }, [state]);
}

/** A player who waits in another tab sees his turn come in this one's title. */
function useTurnInTitle(myTurn: boolean): void {
  useEffect(() => {
    if (!myTurn) return;
    const title = document.title;
    const marked = `${t.play.yourMove} · ${title}`;
    document.title = marked;
    return () => {
      if (document.title === marked) document.title = title;
    };
  }, [myTurn]);
}

export function useRemotePlay(remote: RemoteGame, { game, live }: Shown) {
  const state = remote.state.value;
  const own = remote.side.value;
  const viewing = useViewing(game, live);
  const [doubtful, setDoubtful] = useWhile<DoubtfulMove>(game.moves.join());
  const settled = game.moves.join(" ") === state.line && remote.moves.value.length === state.ply;
  const myTurn = state.stage === "playing" && state.turn === own && settled;
  const canMove = myTurn && viewing.lookingAt === undefined;
  useOffers(remote);
  useTurnInTitle(myTurn);

  function send(move: string): void {
    void orSayWhy(remote.play(move, game.moves.length));
  }

  function play(move: string): void {
    const doubt = doubtAbout(live, move);
    if (doubt) setDoubtful(doubt);
    else send(move);
  }

  function whyNotNow(): string {
    if (!own) return t.online.watching;
    if (state.stage === "over") return t.play.gameOver;
    return viewing.lookingAt === undefined ? t.online.notYourTurn : t.play.notWhileLooking;
  }

  async function submit(text: string): Promise<boolean> {
    const { rules, moves } = game;
    const verdict = canMove ? await referee.call("judge", { rules, moves, move: text }) : {};
    if (verdict.move) play(verdict.move);
    else viewing.refuse(verdict, whyNotNow());
    return Boolean(verdict.move);
  }

  return {
    ...{ ...viewing, remote, state, own, game, live, canMove, doubtful, send, submit },
    dropDoubt: () => setDoubtful(undefined),
    onMove: (step: OfferedMove) => play(legalMove(live, step)?.move ?? ""),
    onRefused(from: Square, to?: Square): void {
      if (to) void submit(`${from}-${to}`);
      else viewing.say({ text: canMove ? t.play.notYourPiece(live.turn) : whyNotNow() });
    },
  };
}

export type RemotePlay = ReturnType<typeof useRemotePlay>;
