// Positions travel as OpenTafl strings: rank 1 first, letters for pieces, digits for empty squares.
import { squareAt } from "./geometry.ts";
import type { Piece, Role, Square } from "./types.ts";

export type Pieces = ReadonlyMap<Square, Piece>;

const LETTERS: Record<Role, string> = {
  soldier: "t",
  king: "k",
  commander: "c",
  knight: "n",
  mercenary: "m",
  guard: "g",
};
const ROLES = new Map(Object.entries(LETTERS).map(([role, letter]) => [letter, role as Role]));

export function letterOf({ side, role }: Piece): string {
  return side === "defenders" ? LETTERS[role].toUpperCase() : LETTERS[role];
}

export function pieceOf(letter: string): Piece {
  const lower = letter.toLowerCase();
  return { side: letter === lower ? "attackers" : "defenders", role: ROLES.get(lower) ?? "soldier" };
}

/** Reads a position that the core wrote. Users' text goes to the core, which can say what is wrong with it. */
export function readPosition(position: string): Map<Square, Piece> {
  const pieces = new Map<Square, Piece>();
  for (const [rank, row] of position.split("/").filter(Boolean).entries()) {
    let file = 0;
    for (const [token] of row.matchAll(/\d+|[a-z]/gi)) {
      const empty = Number(token);
      if (Number.isNaN(empty)) pieces.set(squareAt(file++, rank), pieceOf(token));
      else file += empty;
    }
  }
  return pieces;
}

export function writePosition(pieces: Pieces, size: number): string {
  const row = (rank: number) =>
    Array.from({ length: size }, (_, file) => {
      const piece = pieces.get(squareAt(file, rank));
      return piece ? letterOf(piece) : ".";
    })
      .join("")
      .replace(/\.+/g, (run) => String(run.length));
  return `/${Array.from({ length: size }, (_, rank) => row(rank)).join("/")}/`;
}

/** Builds a position from a short list such as `Kd4 Tc4 ta1`, for lessons and diagrams. */
export function placePieces(list: string, size: number): string {
  const entries = list.split(" ").filter(Boolean);
  return writePosition(new Map(entries.map((entry) => [entry.slice(1), pieceOf(entry.charAt(0))])), size);
}
