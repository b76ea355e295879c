// A move chosen while the opponent thinks.
import { useEffect, useState } from "preact/hooks";
import { announce, notify } from "../ui/notices.tsx";
import { t } from "../words/index.ts";
import { fileOf, rankOf } from "./geometry.ts";
import type { BoardInput } from "./input.ts";
import type { Mark, Side, Step } from "./types.ts";

/** Who may premove, and how many moves the game has. */
export interface Premover {
  side: Side;
  ply: number;
}

/** While the board is not the premover's, gives an input that holds one move until it is. */
export function usePremove(input: BoardInput, premover?: Premover): { input: BoardInput; marks: Mark[] } {
  const [held, hold] = useState<Step & { ply: number }>();
  useEffect(() => {
    if (!held || (premover && premover.ply >= held.ply && !input.movable)) return;
    hold(undefined);
    // A take-back, too, can bring the turn back.
    if (!premover || premover.ply <= held.ply || input.moves === "any") return;
    const move = input.moves?.find(({ from, to }) => from === held.from && to === held.to);
    if (move) void input.onMove?.(move);
    else notify(t.board.premoveDropped);
  }, [input.movable, premover?.ply, held]);

  if (input.movable || !premover) return { input, marks: [] };
  function onMove({ from, to }: Step): void {
    if (fileOf(from) !== fileOf(to) && rankOf(from) !== rankOf(to)) return;
    hold({ from, to, ply: premover?.ply ?? 0 });
    announce(t.board.premoveSet({ move: `${from}-${to}` }));
  }
  return {
    input: {
      movable: premover.side,
      moves: "any",
      onMove,
      onRefused: input.onRefused,
      onCancel: held && (() => hold(undefined)),
    },
    marks: held
      ? [
          { kind: "outline", squares: [held.from, held.to], tone: "drawn", note: t.board.premove },
          { kind: "lane", from: held.from, to: held.to, tone: "drawn" },
        ]
      : [],
  };
}
