// The values that the C++ core takes and gives. `contract.test.ts` holds them against its real answers.
import * as v from "valibot";
import type { BoardPlan, Piece, Side, Square, Step } from "../board/types.ts";
import type { Message, Phrase } from "../words/formatter.ts";

// Those that are also stored are declared by their shapes, against which they are read.
export const texts = v.pipe(v.array(v.string()), v.readonly());
export const sideShape = v.picklist(["attackers", "defenders"]);
export const winnerShape = v.picklist(["attackers", "defenders", "draw"]);
export const bySide = <Shape extends v.GenericSchema>(shape: Shape) =>
  v.object({ attackers: shape, defenders: shape });

const phraseShape: v.GenericSchema<Phrase> = v.lazy(() =>
  v.union([
    v.string(),
    v.number(),
    v.null(),
    messageShape,
    v.object({ joint: v.picklist(["and", "or", "commas"]), items: v.array(phraseShape) }),
  ]),
);
export const messageShape: v.GenericSchema<Message> = v.object({
  id: v.string(),
  args: v.record(v.string(), phraseShape),
});

/** How the core and the server refuse. `error` is the English of the message `code`. */
export interface Refused {
  error: string;
  code: string;
  args: Message["args"];
}

/** A game so far: a rules string, which includes the starting position, and moves such as `d1-d3`. */
export interface Line {
  rules: string;
  moves: readonly string[];
}

/** The side that begins without some of its men. */
export const handicapShape = v.object({ side: sideShape, men: v.number() });
export type Handicap = v.InferOutput<typeof handicapShape>;

/** Changes to a rules string, as the command line's flags of the same names make them. */
export interface RulesChanges {
  with?: string[];
  without?: string[];
  size?: number;
  position?: string;
  turn?: Side;
  handicap?: Handicap;
}

export interface RulesView {
  /** The whole rules string. */
  rules: string;
  /** The switches that are on. */
  switches: string[];
  words: { topic: Message; sentences: Message[] }[];
  goals: Record<Side, Message>;
  plan: BoardPlan;
  turn: Side;
}

/** Some rules as a named game, if they are one, with switches turned on and off. */
export interface Lineage {
  preset: string | null;
  /** Whether they are that very game, from its own start. */
  exact: boolean;
  size: number;
  with: readonly string[];
  without: readonly string[];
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
  words: Message[];
}

export interface LegalMove extends Step {
  move: string;
  captures?: Square[];
  /** Set where the move brings back an earlier position, with what that does for its player. */
  repetition?: "repeats" | "draws" | "wins" | "loses";
}

export type Winner = Side | "draw";

/** The reason is such as `king-escaped` or `resignation`. A record may give a result and no cause. */
export const endingShape = v.object({ winner: winnerShape, reason: v.nullable(v.string()) });
export type Ending = v.InferOutput<typeof endingShape>;

export interface Outcome extends Ending {
  cause: Message;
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
  refusal?: Message;
  /** The one that the refusal is about. */
  square?: Square;
}

export interface Choice {
  move: string;
  /** Set now and then when neither side can hope to win. */
  offersDraw: boolean;
}

/** A match, by the sides that the players have in one of its games. The server tells it in the same way. */
export interface MatchState {
  game: 1 | 2;
  tie_break: boolean;
  wins: Record<Side, number>;
  result: Side | "tie" | null;
  decided_by_tie_break: boolean;
}

export const clockShape = v.object({
  initialMs: v.number(),
  incrementMs: v.number(),
  leftMs: bySide(v.number()),
});
export type Clock = v.InferOutput<typeof clockShape>;

/** What happens to a game. The time is charged first, and then it may be too late for a move. */
export interface Action {
  spentMs?: number;
  move?: string;
  /** The sides that ask for a take-back. */
  takeBackFor?: Side[];
  end?: Ending;
}

export const recordShape = v.object({
  rules: v.string(),
  moves: texts,
  names: bySide(v.string()),
  /** As records write it: `2025.12.31`. */
  date: v.optional(v.string()),
  ending: v.optional(endingShape),
  /** The record that the game was imported from. Writing keeps its tags, comments and variations. */
  source: v.optional(v.string()),
});
export type GameRecord = v.InferOutput<typeof recordShape>;

/** As rules strings: those that a record is tried against, those of one that names none, and the user's answers. */
export type ReadOptions = { presets: string[]; rules?: string; answers?: string[] };

/** What a method that reads records gives in place of its result, where it needs the user's word. */
export type ReadQuestion = { wanted: "rules"; game: number; presets: string[] } | { wanted: "encoding" };

export interface ReadRecord extends Line, Pick<GameRecord, "names" | "ending"> {
  source: string;
  /** `2025-12-31`, or as much of that as the record tells. */
  day: string;
  /** Comments by the number of moves played before them. */
  comments: Record<number, string>;
}

/** The core refuses a field that it does not know, so a larger value must be cut down. */
export const lineOf = ({ rules, moves }: Line): Line => ({ rules, moves });

export const endedLineOf = ({ rules, moves, ending }: Line & { ending?: Ending }) => ({
  rules,
  moves,
  ending,
});

export const endingOf = (outcome?: Outcome): Ending | undefined =>
  outcome && { winner: outcome.winner, reason: outcome.reason };
