// One's own errors, which come back at longer and longer intervals.
import type { Side } from "../board/types.ts";
import type { Line } from "../core/protocol.ts";
import type { Review, ReviewedMove } from "../core/study-protocol.ts";
import { fingerprint } from "../store/fingerprint.ts";
import { stamp } from "../store/folder.ts";
import { type Drill, drills } from "../store/work.ts";
import { localDate } from "./start.ts";

/** By how often in a row it was solved unaided. */
const DAYS_AWAY = [1, 3, 7, 14, 30, 90];
const MOST_FROM_A_GAME = 3;

export const isSerious = ({ judgement }: ReviewedMove): boolean =>
  judgement === "mistake" || judgement === "blunder";

/** Due at once. `ply` is the error's index in the game. */
export function drillOf({ rules, moves }: Line, ply: number, error: ReviewedMove): Drill {
  const before = moves.slice(0, ply);
  return {
    ...stamp(fingerprint([rules, before])),
    rules,
    moves: before,
    error,
    streak: 0,
    due: localDate(Date.now()),
  };
}

/** A side's costliest mistakes and blunders. */
export function worstErrors(game: Line, review: Review, side: Side): Drill[] {
  const chances = [review.start_chance ?? 0.5, ...review.moves.map((move) => move.defenders_chance)];
  return review.moves
    .map((move, ply) => ({ move, ply, cost: Math.abs(move.defenders_chance - (chances[ply] ?? 0)) }))
    .filter(({ move }) => move.side === side && isSerious(move))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_FROM_A_GAME)
    .map(({ move, ply }) => drillOf(game, ply, move));
}

/** Those that are there already keep their days. */
export async function addDrills(wanted: readonly Drill[], most = Infinity): Promise<void> {
  const held = new Set((await drills.list()).map(({ id }) => id));
  await drills.put(...wanted.filter(({ id }) => !held.has(id)).slice(0, most));
}

export function rescheduled(drill: Drill, solved: boolean, now = Date.now()): Drill {
  const streak = solved ? drill.streak + 1 : 0;
  const day = new Date(now);
  day.setDate(day.getDate() + (DAYS_AWAY[Math.min(streak, DAYS_AWAY.length - 1)] ?? 1));
  return { ...drill, updated: now, streak, due: localDate(day.getTime()) };
}

export const isDue = ({ due }: Drill, now = Date.now()): boolean => due <= localDate(now);

/** The longest overdue first. */
export const dueAmong = (all: readonly Drill[], now = Date.now()): Drill[] =>
  all
    .filter((drill) => isDue(drill, now))
    .sort((a, b) => a.due.localeCompare(b.due) || a.updated - b.updated);
