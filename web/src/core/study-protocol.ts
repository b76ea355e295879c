// What the core answers the study pages. Each method has its twin in `src/wasm/study_methods.cpp`.
// The results are those of the commands' `--json`, whence their names with underscores.
import type { Side } from "../board/types.ts";
import type { GameRecord, Line, Method, ReadOptions, ReadQuestion, Winner } from "./protocol.ts";

export type Chances = Record<Side | "draw", number>;

export interface Standing {
  /** Their share of the points, in which a draw counts a half. */
  defenders_chance: number;
  chances: Chances;
  forced?: { winner: Side; plies: number };
}

export interface Analysis extends Standing {
  depth: number;
  lines: (Standing & { moves: string[] })[];
}

export interface Proof {
  winner: Side | null;
  line: string[];
  text: string;
}

export type Judgement = "inaccuracy" | "mistake" | "blunder";

/** Its standing is that after the move. */
export interface ReviewedMove extends Standing {
  move: string;
  side: Side;
  best: string;
  judgement: Judgement | null;
  reason?: string | null;
  better_line?: string[];
}

export interface Review extends Record<Side, Record<Judgement, number>> {
  moves: ReviewedMove[];
  start_chance?: number;
  start_chances?: Chances;
  /** An index into `moves`. */
  turning_point: number | null;
  complete: boolean;
  /** The annotated game as `.otg`, once the review is complete. */
  annotated?: string;
}

/** Node 0 is the start. Of a node's children, the first in the list is its main line. */
export interface TreeNode {
  parent: number;
  move: string;
  comment: string;
  /** PGN's numbers: 2 is `?`. */
  glyphs?: { number: number }[];
  /** Kept for the record's sake. */
  clock?: object;
}

export interface Tree {
  rules: string;
  nodes: readonly TreeNode[];
  /** The record that it was read from, whose tags are written again. */
  source?: string;
}

export type Grade = "easy" | "medium" | "hard";

export interface Puzzle {
  id: string;
  /** Its start is the puzzle's position. */
  rules: string;
  position: string;
  turn: Side;
  line: string[];
  /** The solver's moves in the line. */
  moves: number;
  themes: string[];
  grade: Grade;
  /** Set by the app where an author's line stops short of a win. */
  winless?: boolean;
  /** An author's comments, by the moves that lead to them joined with spaces. */
  notes?: Record<string, { text: string; hint: string }>;
}

export interface Attempt {
  verdict: "right" | "slower" | "wrong";
  /** The rest of a solution, or the refutation. */
  line: string[];
}

export interface Results extends Record<Side, number> {
  games: number;
  draws: number;
  defenders_score: number | null;
}

export interface OpeningMove extends Results {
  move: string;
  share: number;
  examples: (Line & { label: string; winner: Winner | null })[];
}

export interface Collection {
  rules: string;
  name: string;
  games: number;
}

export interface BalanceRow extends Results {
  /** Such as `classic + weak-king`. */
  label: string;
  rules: string;
  nodes: number;
  /** The version and the evaluator that played. */
  tafl: string;
  evaluator: string;
  defenders_score: number;
  interval: [number, number];
  mean_moves: number;
  endings: { winner: Winner; reason: string; games: number }[];
  between_people?: number;
}

export interface BalancePlan {
  ruleSets: { label: string; rules: string }[];
  strengths: { nodes: number }[];
  games: number;
  seed: number;
  /** These two put variations of the first rule set in place of the list. */
  variations?: boolean;
  fairest?: number;
}

interface Count {
  done: number;
  total: number;
}

export type BalanceState = Count & { inHeats: boolean; rows: BalanceRow[] };

export interface StudyMethods {
  analyse: Method<Line, Analysis, Analysis>;
  solve: Method<Line & { depth: number }, Proof, Proof>;
  review: Method<GameRecord & { nodes?: number }, Review, Review>;
  /** The first game in the bytes of a file, and whether it has more. */
  readTree: Method<ReadOptions, (Tree & { more: boolean; warnings: string[] }) | ReadQuestion>;
  writeTree: Method<Tree, { text: string }>;
  readPuzzles: Method<ReadOptions, { puzzles: Puzzle[]; errors: string[] } | ReadQuestion, number>;
  attempt: Method<Line & { move: string; solution: readonly string[] }, Attempt>;
  /** Mines the games or, with `play`, so many new games under the rules of each. */
  mine: Method<{ games: Line[]; play?: number; seed?: number }, object, Count & { found: Puzzle[] }>;
  /** Indexes some more of the file that `begin` handed over. Unlike all else, the index lives in the worker. */
  shelve: Method<
    Partial<ReadOptions> & { begin?: boolean; clear?: boolean },
    { more: boolean; collections: Collection[]; errors: string[]; warnings: string[] } | ReadQuestion
  >;
  /** From a collection of the index, or else from the engine's book. */
  openings: Method<Line & { collection?: number }, Results & { moves: OpeningMove[] }>;
  balance: Method<BalancePlan, BalanceState, BalanceState>;
}
