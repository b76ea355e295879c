// The values of the study pages. They are those of the commands' `--json`, whence their names with underscores.
import * as v from "valibot";
import type { Side } from "../board/types.ts";
import type { Message } from "../words/formatter.ts";
import { type Line, messageShape, sideShape, texts, type Winner, winnerShape } from "./protocol.ts";

const numbers = <Name extends string>(...names: Name[]) => v.entriesFromList(names, v.number());

const chancesShape = v.object(numbers("attackers", "draw", "defenders"));
export type Chances = v.InferOutput<typeof chancesShape>;

const standingShape = v.object({
  /** Their share of the points, in which a draw counts a half. */
  defenders_chance: v.number(),
  chances: chancesShape,
  forced: v.optional(v.object({ winner: sideShape, plies: v.number() })),
});
export type Standing = v.InferOutput<typeof standingShape>;

export interface Analysis extends Standing {
  depth: number;
  nodes: number;
  lines: (Standing & { moves: string[] })[];
}

export interface Proof {
  winner: Side | null;
  plies: number | null;
  line: string[];
  shortest: boolean | null;
  depth: number;
  text: string;
  message: Message;
}

export const JUDGEMENTS = ["inaccuracy", "mistake", "blunder"] as const;
export type Judgement = (typeof JUDGEMENTS)[number];
const tally = v.object(numbers(...JUDGEMENTS));

/** What a reason points at. The squares and the path are as they stand at the end of the line. */
const evidenceShape = v.object({ topic: v.string(), line: texts, squares: texts, path: texts });
export type Evidence = v.InferOutput<typeof evidenceShape>;

export interface Hint {
  move: string;
  reason: Message | null;
  shownBy: Evidence | null;
}

/** Its standing is that after the move. */
export const reviewedMoveShape = v.object({
  ...standingShape.entries,
  move: v.string(),
  side: sideShape,
  best: v.string(),
  judgement: v.nullable(v.picklist(JUDGEMENTS)),
  reason: v.nullish(v.string()),
  reason_message: v.nullish(messageShape),
  /** An error that was reviewed before reasons were shown does not have it. */
  shown_by: v.nullish(evidenceShape),
  better_line: v.optional(texts),
});
export type ReviewedMove = v.InferOutput<typeof reviewedMoveShape>;

export const reviewShape = v.object({
  rules: v.string(),
  moves: v.array(reviewedMoveShape),
  start_chance: v.optional(v.number()),
  start_chances: v.optional(chancesShape),
  /** An index into `moves`. */
  turning_point: v.nullable(v.number()),
  complete: v.boolean(),
  attackers: tally,
  defenders: tally,
});
export type Review = v.InferOutput<typeof reviewShape>;

/** What to write into a record at a move. */
export interface Annotation {
  ply: number;
  comment: string;
  judgement?: Judgement;
  betterLine?: readonly string[];
}

const nodeShape = v.object({
  parent: v.number(),
  move: v.string(),
  comment: v.string(),
  /** PGN's numbers: 2 is `?`. */
  glyphs: v.optional(v.array(v.object({ number: v.number() }))),
  /** Kept for the record's sake. */
  clock: v.optional(v.object(numbers("milliseconds", "overtime", "periods"))),
});
export type TreeNode = v.InferOutput<typeof nodeShape>;

export const treeShape = v.object({
  rules: v.string(),
  /** Node 0 is the start. Of a node's children, the first in the list is its main line. */
  nodes: v.pipe(
    v.array(nodeShape),
    v.minLength(1),
    v.everyItem(({ parent }, index) => parent < index),
    v.readonly(),
  ),
  /** The record that it was read from, whose tags are written again. */
  source: v.optional(v.string()),
});
export type Tree = v.InferOutput<typeof treeShape>;

export const GRADES = ["easy", "medium", "hard"] as const;

export const puzzleShape = v.object({
  format: v.literal("puzzle"),
  version: v.literal(1),
  id: v.string(),
  /** Its start is the puzzle's position. */
  rules: v.string(),
  position: v.string(),
  turn: sideShape,
  line: v.array(v.string()),
  /** The solver's moves in the line. */
  moves: v.number(),
  themes: texts,
  grade: v.picklist(GRADES),
  /** An author's comments, by the moves that lead to them joined with spaces. */
  notes: v.optional(v.record(v.string(), v.object({ text: v.string(), hint: v.string() }))),
});
export type CorePuzzle = v.InferOutput<typeof puzzleShape>;
/** The app sets `winless` where an author's line stops short of a win. */
export type Puzzle = CorePuzzle & { winless?: boolean };

export interface Attempt {
  verdict: "right" | "slower" | "wrong";
  /** The rest of a solution, or the refutation. */
  line: string[];
}

export interface Results extends Record<Side | "games" | "draws", number> {
  defenders_score: number | null;
}

export interface OpeningMove extends Results {
  move: string;
  share: number;
  examples: (Line & { label: string; label_message: Message; winner: Winner | null })[];
}

export interface OpeningPage extends Results {
  source: string;
  rules: string;
  after: string[];
  moves: OpeningMove[];
}

export interface Collection {
  rules: string;
  games: number;
}

/** What a filter asks of a game in a collection. */
export type CatalogueEntry = Record<Side, string> & { winner: Winner | null; day: string };

export interface ReportedGame {
  rules: string;
  side: Side;
  winner?: Winner;
  day: string;
  /** The first few moves. */
  opening: readonly string[];
  /** The player's mistakes and blunders, if the game was reviewed. */
  errors?: { topic?: string }[];
}

export type PlayerScore = Record<"games" | "wins" | "draws" | "losses" | "unfinished", number> & {
  score: number | null;
};

export interface PlayerReport extends Record<Side, PlayerScore> {
  trend: (PlayerScore & { from: string | null; to: string | null })[];
  openings: (PlayerScore & { rules: string; side: Side; move: string })[];
  reviewed: number;
  errors: (Record<Side | "count", number> & { topic: string | null })[];
}

/** In place of a level of the computer: somebody who has just learnt the rules. */
export const BEGINNER = 0;
export type Levels = Record<Side, number>;

const range = v.strictTuple([v.number(), v.number()]);

export const balanceRowShape = v.object({
  format: v.literal("balance"),
  /** Such as `classic + weak-king`. */
  label: v.string(),
  rules: v.string(),
  ...numbers("version", "nodes", "seed", "games", "attackers", "defenders", "draws", "plies"),
  ...numbers("attackers_score", "defenders_score", "mean_moves"),
  /** The version and the evaluator that played. A row of version 1 has neither. */
  tafl: v.optional(v.string()),
  evaluator: v.optional(v.string()),
  /** Where levels played, and `nodes` is 0. */
  levels: v.optional(v.object(numbers("attackers", "defenders"))),
  /** A row of version 1 has neither. */
  verdict: v.optional(v.picklist(["unknown", "fair", "attackers", "defenders", "drawn"])),
  verdict_message: v.optional(messageShape),
  interval: range,
  endings: v.array(v.object({ winner: winnerShape, reason: v.string(), games: v.number() })),
  ranges: v.array(range),
  between_people: v.optional(v.number()),
});
export type BalanceRow = v.InferOutput<typeof balanceRowShape>;

export interface BalancePlan {
  ruleSets: { label: string; rules: string }[];
  /** In nodes a move. */
  strengths: number[];
  /** Further players, who come first. */
  levels?: Levels[];
  games: number;
  seed: number;
  /** These two put variations of the first rule set in place of the list. */
  variations?: boolean;
  fairest?: number;
}

export type Count = Record<"done" | "total", number>;
export type BalanceState = Count & { inHeats: boolean; rows: BalanceRow[] };
