import type { Square } from "./types.ts";

/** A place on the screen's grid: columns from the left, rows from the top. */
export interface Cell {
  x: number;
  y: number;
}

const FIRST_FILE = "a".charCodeAt(0);

export const fileName = (file: number): string => String.fromCharCode(FIRST_FILE + file);
export const squareAt = (file: number, rank: number): Square => `${fileName(file)}${rank + 1}`;
export const fileOf = (square: Square): number => square.charCodeAt(0) - FIRST_FILE;
export const rankOf = (square: Square): number => Number(square.slice(1)) - 1;

export function distance(a: Square, b: Square): number {
  return Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rankOf(a) - rankOf(b));
}

/** Maps squares to the screen and back, for one size and one way up. */
export class Geometry {
  constructor(
    readonly size: number,
    readonly flipped = false,
  ) {}

  cell(square: Square): Cell {
    const last = this.size - 1;
    const [file, rank] = [fileOf(square), rankOf(square)];
    return this.flipped ? { x: last - file, y: rank } : { x: file, y: last - rank };
  }

  centre(square: Square): Cell {
    const { x, y } = this.cell(square);
    return { x: x + 0.5, y: y + 0.5 };
  }

  /** The square under a point given in cells; nothing off the board. */
  square(point: Cell): Square | undefined {
    const last = this.size - 1;
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    if (x < 0 || y < 0 || x > last || y > last) return undefined;
    return this.flipped ? squareAt(last - x, y) : squareAt(x, last - y);
  }

  /** Every square, row by row as the screen shows them. */
  rows(): Square[][] {
    const indices = Array.from({ length: this.size }, (_, index) => index);
    return indices.map((y) => indices.flatMap((x) => this.square({ x, y }) ?? []));
  }

  /** An SVG path along the border between these squares and the rest of the board. */
  border(squares: readonly Square[]): string {
    const cells = squares.map((square) => this.cell(square));
    const inside = new Set(cells.map(({ x, y }) => `${x},${y}`));
    const edge = (x: number, y: number, path: string) => (inside.has(`${x},${y}`) ? "" : path);
    return cells
      .map(
        ({ x, y }) =>
          edge(x, y - 1, `M${x} ${y}h1`) +
          edge(x, y + 1, `M${x} ${y + 1}h1`) +
          edge(x - 1, y, `M${x} ${y}v1`) +
          edge(x + 1, y, `M${x + 1} ${y}v1`),
      )
      .join("");
  }
}
