// The puzzles that there are, those that the user wants, and how he has fared with them.

import shippedUrl from "../../../../../data/puzzles.jsonl?url";
import type { Puzzle } from "../../../core/study-protocol.ts";
import { noteWork } from "../../../store/eviction.ts";
import { preference } from "../../../store/preference.ts";
import { t } from "../../../strings/index.ts";
import { nameIn } from "../lines.ts";

export const MOST_OWN = 1000;
/** In place of a game's name, for the user's own puzzles. */
export const OWN = "own";
export const GRADES = ["easy", "medium", "hard"] as const;

export type State = "fresh" | "helped" | "solved";

/** `aided` lists the puzzles in which help was taken since they were last solved. */
export const progress = preference("puzzles", 1, {
  states: {} as Record<string, State>,
  aided: [] as string[],
});
export const own = preference<{ puzzles: Puzzle[] }>("own-puzzles", 1, { puzzles: [] });
/** An empty field asks for anything. */
export const wish = preference("puzzle-wish", 1, { game: "", side: "", grade: "", theme: "" });

export const stateOf = ({ id }: Puzzle): State => progress.value.states[id] ?? "fresh";

export const wasAided = ({ id }: Puzzle): boolean => progress.peek().aided.includes(id);

export function noteAid(puzzle: Puzzle): void {
  if (!wasAided(puzzle)) progress.update({ aided: [...progress.peek().aided, puzzle.id] });
}

export function record({ id }: Puzzle, state: State): void {
  const { states, aided } = progress.peek();
  progress.update({
    states: states[id] === "solved" ? states : { ...states, [id]: state },
    aided: aided.filter((other) => other !== id),
  });
  noteWork();
}

/** The easiest first, with the games and the sides mixed. */
export async function fetchShipped(): Promise<Puzzle[]> {
  const response = await fetch(shippedUrl);
  if (!response.ok) throw new Error(t.core.notLoaded);
  const puzzles: Puzzle[] = (await response.text())
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return puzzles.sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || (a.id < b.id ? -1 : 1));
}

/** Keeps those that are new and that there is room for, and says how many. */
export function keep(puzzles: readonly Puzzle[]): number {
  const before = own.peek().puzzles;
  const all = [...new Map([...before, ...puzzles].map((puzzle) => [puzzle.id, puzzle])).values()];
  // Restored backups can bring more than the limit, and those stay.
  own.update({ puzzles: all.slice(0, Math.max(MOST_OWN, before.length)) });
  noteWork();
  if (all.length > MOST_OWN) throw new Error(t.puzzles.full(MOST_OWN));
  return all.length - before.length;
}

export function wanted(shipped: readonly Puzzle[]): Puzzle[] {
  const { game, side, grade, theme } = wish.value;
  const pool =
    game === OWN ? own.value.puzzles : shipped.filter(({ rules }) => !game || nameIn(rules) === game);
  return pool.filter(
    (puzzle) =>
      (!side || puzzle.turn === side) &&
      (!grade || puzzle.grade === grade) &&
      (!theme || puzzle.themes.includes(theme)),
  );
}

/** The next that is not solved yet, after `current`. Those solved with help come round after the fresh ones. */
export function nextOf(puzzles: readonly Puzzle[], current?: Puzzle): Puzzle | undefined {
  const place = puzzles.findIndex(({ id }) => id === current?.id);
  const others = [...puzzles.slice(place + 1), ...puzzles.slice(0, Math.max(place, 0))];
  const first = (state: State) => others.find((puzzle) => stateOf(puzzle) === state);
  return first("fresh") ?? first("helped");
}
