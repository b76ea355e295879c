// What the C++ core answers. Each method has its twin in `src/wasm/methods.hpp`.
// Every request is complete in itself, which is why a dead worker can be replaced without losing anything.
import type { BoardPlan, Piece, Side, Square, Step } from "../board/types.ts";
import type { StudyMethods } from "./study-protocol.ts";

/** A game so far: a rules string, which includes the starting position, and moves such as `d1-d3`. */
export interface Line {
  rules: string;
  moves: readonly string[];
}

/** Changes to a rules string, as the command line's flags of the same names make them. */
export interface RulesChanges {
  with?: string[];
  without?: string[];
  size?: number;
  position?: string;
  turn?: Side;
}

export interface RulesView {
  /** The whole rules string. */
  rules: string;
  /** The switches that are on. */
  switches: string[];
  words: { topic: string; sentences: string[] }[];
  goals: Record<Side, string>;
  plan: BoardPlan;
  turn: Side;
}

export interface Capture {
  square: Square;
  piece: Piece;
  /** The squares of the pieces, or the hostile squares, that closed on it. */
  by: Square[];
}

export interface Ply {
  move: string;
  /** Missing for a pass. */
  step?: Step;
  side: Side;
  piece?: Piece;
  captures: Capture[];
  /** What captured whom, a sentence for each capture. */
  words: string[];
}

export interface LegalMove extends Step {
  move: string;
  captures?: Square[];
  /** Set where the move brings back an earlier position, with what that does for its player. */
  repetition?: "repeats" | "draws" | "wins" | "loses";
}

export type Winner = Side | "draw";

export interface Ending {
  winner: Winner;
  /** Such as `king-escaped` or `resignation`; empty where a record gives a result and no cause. */
  reason: string;
}

/** An ending by the rules. */
export interface Outcome extends Ending {
  text: string;
  /** What ended it: the fort, the ring, the king and his captors. */
  squares: Square[];
}

export interface GameView {
  position: string;
  turn: Side;
  plies: Ply[];
  legal: LegalMove[];
  /** A berserk run may be ended with `pass`. */
  canPass: boolean;
  /** The moves by which the king would win if it were his turn. */
  kingLines: Step[];
  outcome?: Outcome;
}

export interface Verdict {
  /** The move as the core writes it, when it is legal. */
  move?: string;
  refusal?: { text: string; squares: Square[] };
}

export interface Choice {
  move: string;
  step?: Step;
  /** Set now and then when neither side can hope to win. */
  offersDraw: boolean;
}

export interface MatchScore {
  /** Wins of the player who attacked in the first game, and of the other. */
  points: [number, number];
  finished: boolean;
  /** An index into `points`; missing for a tie. */
  winner?: 0 | 1;
  byTieBreak: boolean;
}

export interface GameRecord extends Line {
  names: Record<Side, string>;
  /** As records write it: `2025.12.31`. */
  date?: string;
  ending?: Ending;
  /** The record that the game was imported from. Writing keeps its tags, comments and variations. */
  source?: string;
}

/** As rules strings: those that a record is tried against, those of one that names none, and the user's answers. */
export type ReadOptions = { presets: string[]; rules?: string; answers?: string[] };

/** What a method that reads records gives in place of its result, where it needs the user's word. */
export type ReadQuestion = { wanted: "rules"; game: number; presets: string[] } | { wanted: "encoding" };

export interface ReadRecord extends GameRecord {
  /** Comments by the number of moves played before them. */
  comments: Record<number, string>;
  /** The named game whose rules these are, if any. */
  preset?: string;
}

export interface BenchResult {
  nodes: number;
  milliseconds: number;
}

export interface Method<Params, Result, Progress = never> {
  params: Params;
  result: Result;
  progress: Progress;
}

export interface Methods extends StudyMethods {
  rules: Method<{ rules: string } & RulesChanges, RulesView>;
  game: Method<Line, GameView>;
  judge: Method<Line & { move: string }, Verdict>;
  match: Method<{ games: (Line & { ending?: Ending })[]; tieBreak: boolean }, MatchScore>;
  /** Reads the bytes of a file, and reports how many games it has so far. */
  read: Method<
    ReadOptions,
    { games: ReadRecord[]; errors: string[]; warnings: string[] } | ReadQuestion,
    number
  >;
  write: Method<{ games: GameRecord[] }, { text: string }>;
  think: Method<
    Line & { level: number; seed: number; clock?: { leftMs: number; incrementMs: number } },
    Choice
  >;
  hint: Method<Line, Choice>;
  /** Whether the computer takes the draw that the side to move offers. */
  draw: Method<Line, { accepted: boolean }>;
  bench: Method<{ depth?: number }, BenchResult>;
}

export type MethodName = keyof Methods;

export type Answer = { result: unknown } | { error: string };

export type ToWorker =
  { module: WebAssembly.Module; life: string } | { method: string; params: object; bytes?: Uint8Array };

export type FromWorker =
  | Answer
  | { progress: unknown }
  | { alive: true }
  | { holding: string }
  | { crashed: string }
  | { netMissing: true };
