// The stored forms of all work but games. Changing one means a new version, a migration and a sample in the tests.
import * as v from "valibot";
import type { Side } from "../board/types.ts";
import type { GameRecord } from "../core/protocol.ts";
import type { BalanceRow, Review, Tree } from "../core/study-protocol.ts";
import type { RulesChoice } from "../rules/choice.ts";
import { Folder, type Kept } from "./folder.ts";
import { inheritAnalyses, inheritBalanceRun } from "./migration.ts";

const strings = v.array(v.string());
const kept = (entries: v.ObjectEntries) =>
  v.object({ version: v.literal(1), id: v.string(), updated: v.number(), ...entries });

export interface KeptAnalysis extends Kept, Tree {
  /** The node on the board. */
  at: number;
}

/** Whether every move and comment of `other` is in `tree`. */
export function holdsTree(tree: Tree, other: Tree): boolean {
  const places = new Map(tree.nodes.map(({ parent, move }, index) => [`${parent} ${move}`, index]));
  const twins: (number | undefined)[] = [];
  return (
    tree.rules === other.rules &&
    other.nodes.every(({ parent, move, comment }) => {
      const twin = places.get(`${twins[parent] ?? -1} ${move}`);
      twins.push(twin);
      return twin !== undefined && tree.nodes[twin]?.comment.includes(comment);
    })
  );
}

export const analyses = new Folder<KeptAnalysis>("tafl.analyses", {
  shape: kept({
    rules: v.string(),
    at: v.number(),
    nodes: v.pipe(
      v.array(v.object({ parent: v.number(), move: v.string(), comment: v.string() })),
      v.minLength(1),
      v.everyItem(({ parent }, index) => parent < index),
    ),
  }),
  covers: holdsTree,
  inherit: inheritAnalyses,
});

/** A state of the editor. Without a position or a turn, the rules give them. */
export interface Draft {
  choice: RulesChoice;
  position?: string;
  turn?: Side;
}

export interface SetUp extends Kept {
  draft: Draft;
  /** What Undo goes back through, the latest last. */
  past: Draft[];
}

const draft = v.object({
  choice: v.object({ base: v.string(), with: strings, without: strings, size: v.number() }),
  position: v.optional(v.string()),
  turn: v.optional(v.picklist(["attackers", "defenders"])),
});

export const setUps = new Folder<SetUp>("tafl.set-ups", {
  shape: kept({ draft, past: v.array(draft) }),
  covers: (setUp, other) =>
    [setUp.draft, ...setUp.past].some((state) => JSON.stringify(state) === JSON.stringify(other.draft)),
});

export interface KeptReview extends Kept {
  game: GameRecord;
  review: Review;
}

export const reachesAsFar = (review: Review, other: Review): boolean =>
  Boolean(review.annotated) || (!other.annotated && review.moves.length >= other.moves.length);

const tally = v.record(v.string(), v.number());

export const reviews = new Folder<KeptReview>("tafl.reviews", {
  shape: kept({
    game: v.object({
      rules: v.string(),
      moves: strings,
      names: v.object({ attackers: v.string(), defenders: v.string() }),
    }),
    review: v.object({ moves: v.array(v.object({ move: v.string(), chances: tally })) }),
  }),
  covers: (item, other) => reachesAsFar(item.review, other.review),
});

export interface BalanceRun extends Kept {
  rows: BalanceRow[];
  inHeats: boolean;
  /** The games played and planned. Storage version 1 does not have them. */
  progress?: { done: number; total: number };
}

export const balanceRuns = new Folder<BalanceRun>("tafl.balance-runs", {
  shape: kept({
    inHeats: v.boolean(),
    progress: v.optional(v.object({ done: v.number(), total: v.number() })),
    rows: v.array(
      v.object({
        label: v.string(),
        nodes: v.number(),
        games: v.number(),
        interval: v.array(v.number()),
        endings: v.array(v.object({ reason: v.string(), games: v.number() })),
      }),
    ),
  }),
  covers: (run, other) => (run.progress?.done ?? 0) >= (other.progress?.done ?? 0),
  inherit: inheritBalanceRun,
});

/** A file of games that the explorer has loaded. Its id is its fingerprint. */
export interface Archive extends Kept {
  name: string;
  /** A preset's name, or empty. */
  playedUnder: string;
  /** The rules that the user chose where several fitted. */
  answers?: string[];
  /** The file's text, by `pack`. */
  packed: string;
}

export const archives = new Folder<Archive>("tafl.archives", {
  shape: kept({
    name: v.string(),
    playedUnder: v.string(),
    answers: v.optional(strings),
    packed: v.string(),
  }),
  covers: (archive, other) => archive.updated >= other.updated,
});

/** By their names in a backup. */
export const folders = { analyses, setUps, reviews, balanceRuns, archives };
