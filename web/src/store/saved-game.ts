// The stored form of a game. Changing it means a new version, a step in `readSavedGame`, and a sample in the tests.
import * as v from "valibot";
import type { Side } from "../board/types.ts";
import type { Ending, Line } from "../core/protocol.ts";

export const GAME_VERSION = 1;

export type Player = { kind: "person"; name: string } | { kind: "computer"; level: number };

export interface TimeControl {
  initialMs: number;
  incrementMs: number;
}

export interface Clock extends TimeControl {
  leftMs: Record<Side, number>;
}

export interface MatchPart {
  tieBreak: boolean;
  /** In the first game: the return game's id, once that has begun. */
  next?: string;
  /** In the return game: the first game. Its moves and ending here count only once it has been deleted. */
  first?: { id: string; moves: readonly string[]; ending?: Ending };
}

export interface SavedGame extends Line {
  version: typeof GAME_VERSION;
  id: string;
  /** Counts the saves. A save must name the revision it builds on, so that two tabs cannot overwrite each other. */
  revision: number;
  updated: number;
  /** What the rules were called when the game began. */
  title: string;
  players: Record<Side, Player>;
  /** Moves taken back, the next to redo first. */
  undone: readonly string[];
  /** Comments by the number of moves played before them. */
  comments: Record<number, string>;
  /** The record that it was imported from, so that exporting loses none of its tags and variations. */
  source?: string;
  /** Makes the computer's choices repeatable. */
  seed: number;
  ending?: Ending;
  clock?: Clock;
  match?: MatchPart;
}

export type GameSetup = Pick<SavedGame, "rules" | "title" | "players"> &
  Partial<Pick<SavedGame, "moves" | "comments" | "source" | "ending" | "match">> & { time?: TimeControl };

/** Fits the core's integers. Nothing here is a secret, so any source of chance will do. */
const randomWord = (): number => Math.floor(Math.random() * 2 ** 31);

export const newId = (): string => randomWord().toString(36) + randomWord().toString(36);

export function newGame({ time, ...setup }: GameSetup): SavedGame {
  const clock = time && {
    initialMs: time.initialMs,
    incrementMs: time.incrementMs,
    leftMs: { attackers: time.initialMs, defenders: time.initialMs },
  };
  return {
    version: GAME_VERSION,
    id: newId(),
    revision: 0,
    updated: Date.now(),
    moves: [],
    undone: [],
    comments: {},
    seed: randomWord(),
    clock,
    ...setup,
  };
}

export const person = (name = ""): Player => ({ kind: "person", name });

export const twoPeople = (): Record<Side, Player> => ({ attackers: person(), defenders: person() });

const strings = v.array(v.string());
const ending = v.optional(
  v.object({ winner: v.picklist(["attackers", "defenders", "draw"]), reason: v.string() }),
);
const player = v.union([
  v.object({ kind: v.literal("person"), name: v.string() }),
  v.object({ kind: v.literal("computer"), level: v.number() }),
]);

export const savedGameShape: v.GenericSchema<unknown, SavedGame> = v.object({
  version: v.literal(GAME_VERSION),
  id: v.string(),
  revision: v.number(),
  updated: v.number(),
  title: v.string(),
  rules: v.string(),
  moves: strings,
  undone: strings,
  comments: v.record(v.string(), v.string()),
  players: v.object({ attackers: player, defenders: player }),
  source: v.optional(v.string()),
  seed: v.number(),
  ending,
  clock: v.optional(
    v.object({
      initialMs: v.number(),
      incrementMs: v.number(),
      leftMs: v.object({ attackers: v.number(), defenders: v.number() }),
    }),
  ),
  match: v.optional(
    v.object({
      tieBreak: v.boolean(),
      next: v.optional(v.string()),
      first: v.optional(v.object({ id: v.string(), moves: strings, ending })),
    }),
  ),
});

/** The game in a stored value; nothing if it is damaged or from a newer version, and then it is left alone. */
export function readSavedGame(value: unknown): SavedGame | undefined {
  return v.is(savedGameShape, value) ? (value as SavedGame) : undefined;
}
