// How a backup joins what a browser already has: nothing is lost from either, and nothing doubled.
import * as v from "valibot";
import { joinedKeys, type Key, keyShape } from "../online/keys.ts";
import { fingerprint } from "../store/fingerprint.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { t } from "../words/index.ts";
import type { Entry } from "./format.ts";

/** What to store of `incoming`. An item that has gone another way here than there comes as a copy. */
export function arrivals<Item extends { id: string }>(
  held: readonly Item[],
  incoming: readonly Item[],
  covers: (item: Item, other: Item) => boolean,
): Item[] {
  const byId = new Map(held.map((item) => [item.id, item]));
  return [...new Map(incoming.map((item) => [item.id, item])).values()].flatMap((item) => {
    const own = byId.get(item.id);
    if (own && covers(own, item)) return [];
    if (!own || covers(item, own)) return [item];
    const id = fingerprint(item);
    return byId.has(id) ? [] : [{ ...item, id }];
  });
}

/** Whether `game` is `other`, or a later state of it. */
export function coversGame(game: SavedGame, other: SavedGame): boolean {
  const lineOf = ({ moves, undone }: SavedGame) => [...moves, ...undone];
  const [line, part] = [lineOf(game), lineOf(other)];
  if (part.some((move, ply) => move !== line[ply])) return false;
  const isLater = game.updated >= other.updated;
  return line.length > part.length ? isLater || !other.ending : isLater;
}

const lessons = v.object({ done: v.array(v.string()) });
const progress = v.object({
  states: v.record(v.string(), v.string()),
  aided: v.optional(v.array(v.string()), []),
});
const strings = v.array(v.string());
const ownPuzzles = v.object({
  puzzles: v.array(v.looseObject({ id: v.string(), rules: v.string(), line: strings, themes: strings })),
});

/** A join that takes the backup's side only if it has the shape. */
function checked<Value>(shape: v.GenericSchema<unknown, Value>, join: (own: Value, theirs: Value) => object) {
  return (own: unknown, theirs: Entry): Entry => {
    const [mine, other] = [v.safeParse(shape, own), v.safeParse(shape, theirs)];
    if (!other.success) throw new Error(t.backup.damaged({ part: "local" }));
    return mine.success ? { ...theirs, ...join(mine.output, other.output) } : theirs;
  };
}

const union = (...lists: string[][]): string[] => [...new Set(lists.flat())];

const joinSeats = checked<Key>(keyShape, joinedKeys);
const JOINS = new Map([
  ["lessons", checked(lessons, (own, theirs) => ({ done: union(own.done, theirs.done) }))],
  [
    "puzzles",
    checked(progress, (own, theirs) => {
      const solved = Object.entries(theirs.states).filter(([, state]) => state === "solved");
      return {
        states: { ...theirs.states, ...own.states, ...Object.fromEntries(solved) },
        aided: union(own.aided, theirs.aided),
      };
    }),
  ],
  [
    "own-puzzles",
    checked(ownPuzzles, (own, theirs) => ({
      puzzles: [...new Map([...own.puzzles, ...theirs.puzzles].map((one) => [one.id, one])).values()],
    })),
  ],
]);

export const isSeat = (name: string): boolean => name.startsWith("online.");

/** Seats and progress are joined. A setting becomes the backup's. */
export function joinedEntry(name: string, own: unknown, theirs: Entry): Entry {
  return (isSeat(name) ? joinSeats : JOINS.get(name))?.(own, theirs) ?? theirs;
}
