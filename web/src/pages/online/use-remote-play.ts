import { useEffect, useRef } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import type { GameView } from "../../core/protocol.ts";
import { playSound } from "../../game/sound.ts";
import { useMoveFlow } from "../../game/use-move-flow.ts";
import type { ViewedGame } from "../../game/use-viewing.ts";
import { onlineGameHref } from "../../online/links.ts";
import type { GameState } from "../../online/protocol.ts";
import type { RemoteGame } from "../../online/remote-game.ts";
import { announce, orSayWhy } from "../../ui/notices.tsx";
import { t } from "../../words/index.ts";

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
  const settled = game.moves.join(" ") === state.line && remote.moves.value.length === state.ply;
  const hasTurn = state.stage === "playing" && state.turn === own && settled;
  useOffers(remote);
  useTurnInTitle(hasTurn);
  const flow = useMoveFlow(game, live, {
    hasTurn,
    own: state.stage === "playing" ? own : undefined,
    rated: state.rated && state.stage === "playing",
    whyWait:
      state.stage === "aborted" ? t.core.lobby.aborted : own ? t.online.notYourTurn : t.online.watching,
    send: (move) => void orSayWhy(remote.play(move, game.moves.length)),
  });
  // To leave a listed game now is to abort it.
  const isAbortable = state.listed && new Set(live.plies.map(({ side }) => side)).size < 2;
  return { ...flow, remote, state, own, game, isAbortable };
}

export type RemotePlay = ReturnType<typeof useRemotePlay>;
