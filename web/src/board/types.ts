/** A square by its name, such as `d1`. */
export type Square = string;
export type Side = "attackers" | "defenders";
export type Role = "soldier" | "king" | "commander" | "knight" | "mercenary" | "guard";

export interface Piece {
  side: Side;
  role: Role;
}

/** What is carved into the wood: it stays the same for a whole game. */
export interface BoardPlan {
  size: number;
  throne: Square[];
  corners: Square[];
  camps: Square[];
  /** The position whose occupied squares are marked as each side's starting squares. */
  homes: string;
}

export interface Step {
  from: Square;
  to: Square;
}

/** A move that the host allows. The optional fields are coaching, drawn once the piece is picked up. */
export interface OfferedMove extends Step {
  captures?: Square[];
  /** Words for a move that needs a second thought; its dot becomes a warning sign. */
  warning?: string;
}

export type Tone = "info" | "good" | "danger" | "drawn";

/** Something drawn over the wood. A `note` joins the spoken label of the squares concerned. */
export type Mark =
  | { kind: "ring"; square: Square; tone: Tone; note?: string }
  | { kind: "target"; square: Square; note?: string }
  | { kind: "cross"; square: Square; note?: string }
  | { kind: "fallen"; square: Square; piece: Piece; note?: string }
  | { kind: "outline"; squares: Square[]; tone: Tone; note?: string }
  | { kind: "lane"; from: Square; to: Square; tone: Tone }
  | { kind: "arrow"; from: Square; to: Square; tone: Tone; weight?: number; note?: string };

/** The squares of a move such as `d1-d3`. */
export function stepOf(move: string): Step {
  const [from = "", to = ""] = move.split("-");
  return { from, to };
}

export const SIDES: readonly Side[] = ["attackers", "defenders"];

export const opponent = (side: Side): Side => (side === "attackers" ? "defenders" : "attackers");
