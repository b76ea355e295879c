// The stored form of a game. Changing it means a new version, a step in `readSavedGame`, and a sample in the tests.
import { SIDES, type Side } from "../board/types.ts";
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
  /** In the return game: the first game as it ended. */
  first?: { id: string; moves: readonly string[]; ending: Ending };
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

const isStrings = (value: unknown): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

const isPlayer = (player?: Player): boolean =>
  player?.kind === "person" ? typeof player.name === "string" : Number.isInteger(player?.level);

/** The game in a stored value; nothing if it is damaged or from a newer version, and then it is left alone. */
export function readSavedGame(value: unknown): SavedGame | undefined {
  const game = value as Partial<SavedGame> | null | undefined;
  const sound =
    game?.version === GAME_VERSION &&
    isStrings([game.id, game.rules, game.title]) &&
    [game.revision, game.updated, game.seed].every(Number.isFinite) &&
    isStrings(game.moves) &&
    isStrings(game.undone) &&
    isStrings(Object.values(game.comments ?? [null])) &&
    SIDES.every((side) => isPlayer(game.players?.[side]));
  return sound ? (game as SavedGame) : undefined;
}
