// Following a game, wherever it is played: looking back, remarks on the position, sounds and speech.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Mark } from "../board/types.ts";
import { referee } from "../core/index.ts";
import type { Ending, GameView, Line } from "../core/protocol.ts";
import { settings } from "../store/settings.ts";
import { announce } from "../ui/notices.tsx";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import { kingLinesText, outcomeText, spokenMove } from "./commentary.ts";
import { playSound } from "./sound.ts";

export type ViewedGame = Line & { ending?: Ending };

/** Something said about one position; it goes when the position does. */
export interface Remark {
  text: string;
  tone?: "good" | "danger";
  marks?: Mark[];
}

/** Holds a value only for as long as `key` stays the same. */
export function useWhile<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ key: string; value: Value | undefined }>();
  useEffect(() => hold((now) => (now?.key === key ? now : undefined)), [key]);
  return [held?.key === key ? held.value : undefined, (value) => hold({ key, value })];
}

/** Sounds and speaks each move and the ending. */
function useCommentary(game: ViewedGame, view: GameView): void {
  const before = useRef(game);
  useEffect(() => {
    const earlier = before.current;
    before.current = game;
    const fresh = view.plies.slice(earlier.moves.length);
    for (const ply of fresh) announce(spokenMove(ply));
    if (fresh.length > 0) playSound(fresh.some((ply) => ply.captures.length > 0) ? "capture" : "move");
    if (fresh.length > 0 && !game.ending && settings.peek().coachKingLines && view.kingLines.length > 0) {
      announce(kingLinesText(view));
    }
    if (game.moves.length < earlier.moves.length) announce(t.play.takenBack({ side: view.turn }));
    if (view.outcome && !earlier.ending) {
      announce(outcomeText(view.outcome));
      playSound("end");
    }
  }, [game]);
}

/** `live` is the view of the game's latest position. */
export function useViewing(game: ViewedGame, live: GameView) {
  const key = game.moves.join();
  const [lookingAt, lookAt] = useWhile<number>(key);
  const [remark, setRemark] = useWhile<Remark>(`${key} ${lookingAt} ${game.ending?.winner}`);
  useCommentary(game, live);

  const earlier = async () =>
    lookingAt === undefined
      ? undefined
      : referee.call("game", { rules: game.rules, moves: game.moves.slice(0, lookingAt) });
  const past = useAsync(earlier, [key, lookingAt]).value;
  const browsing = lookingAt !== undefined && past !== undefined;
  useEffect(() => {
    const ply = past?.plies.at(-1);
    if (past) announce(ply ? spokenMove(ply) : t.play.atStart);
  }, [past]);

  function remarkOn(next: Remark): void {
    setRemark(next);
    announce(next.text);
  }

  return {
    ...{ lookingAt, browsing, remark, remarkOn },
    view: browsing ? past : live,
    shown: lookingAt ?? game.moves.length,
    show: (count: number) => lookAt(count === game.moves.length ? undefined : count),
  };
}
