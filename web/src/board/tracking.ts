// Gives each stone a lasting identity, so that a change of position is drawn as slides and fades.
import { distance } from "./geometry.ts";
import { letterOf, type Pieces } from "./position.ts";
import type { Piece, Square, Step } from "./types.ts";

export interface Stone {
  id: number;
  square: Square;
  piece: Piece;
  /** No longer in the position: it stays for its fade. */
  leaving?: boolean;
}

const alike = (a: Piece, b: Piece | undefined): boolean => b !== undefined && letterOf(a) === letterOf(b);

/** The stones that show `pieces`, reusing those of `before`. The order by id keeps the DOM from moving. */
export function trackStones(before: readonly Stone[], pieces: Pieces, lastMove?: Step): Stone[] {
  const present = before.filter((stone) => !stone.leaving);
  const staying = present.filter((stone) => alike(stone.piece, pieces.get(stone.square)));
  const free = new Set(present.filter((stone) => !staying.includes(stone)));
  const settled = new Set(staying.map((stone) => stone.square));
  let nextId = Math.max(0, ...before.map((stone) => stone.id)) + 1;

  const arrived = [...pieces]
    .filter(([square]) => !settled.has(square))
    .map(([square, piece]): Stone => {
      const origin = lastMove?.to === square ? lastMove.from : square;
      const [source] = [...free]
        .filter((stone) => alike(stone.piece, piece))
        .sort((a, b) => distance(a.square, origin) - distance(b.square, origin));
      if (source) free.delete(source);
      return { id: source?.id ?? nextId++, square, piece };
    });
  const leaving = [...free].map((stone) => ({ ...stone, leaving: true }));
  return [...staying, ...arrived, ...leaving].sort((a, b) => a.id - b.id);
}
