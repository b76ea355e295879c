// How long a tournament takes. docs/tournaments.md states the method.
import type { Format, Outline } from "../../../core/tournament-protocol.ts";
import type { TimeControl } from "../../../online/protocol.ts";
import { t } from "../../../words/index.ts";

/** A round waits for its slowest game. Nine in ten real games of three sizes are no longer than this many plies a square. */
const PLIES_A_SQUARE = 0.72;
// These are guesses.
const SECONDS_A_PLY = 20;
const SHARE_OF_TOTAL_USED = 0.8;
const SHARE_OF_MOVE_TIME_USED = 1 / 3;
const MINUTES_BETWEEN_ROUNDS = 5;

const HOUR = 60;
const DAY = 24 * HOUR;
const WEEK = 7 * DAY;

function minutesOfGame(size: number, clock: TimeControl | null): number {
  const plies = PLIES_A_SQUARE * size * size;
  if (!clock) return (plies * SECONDS_A_PLY) / 60;
  if ("days_per_move" in clock) return plies * clock.days_per_move * DAY * SHARE_OF_MOVE_TIME_USED;
  if ("seconds_per_move" in clock) return (plies * clock.seconds_per_move * SHARE_OF_MOVE_TIME_USED) / 60;
  return ((2 * clock.seconds + plies * clock.increment) * SHARE_OF_TOTAL_USED) / 60;
}

const isSlow = (clock: TimeControl | null): boolean => clock !== null && "days_per_move" in clock;

/** Slow games of one draw are played side by side. */
export function minutesFor(
  { rounds, draws, plan }: Outline,
  size: number,
  clock: TimeControl | null,
  roundMinutes: number,
): number {
  if (roundMinutes > 0) return rounds * roundMinutes;
  const pairing = minutesOfGame(size, clock) * (plan.match ? 2 : 1);
  return isSlow(clock) ? draws * pairing : rounds * (pairing + MINUTES_BETWEEN_ROUNDS);
}

/** All play all while that takes five rounds, or seven slow matches at once. */
export function suggestedFormat(players: number, clock: TimeControl | null): Format {
  if (isSlow(clock)) return players <= 8 ? "round-robin" : "groups";
  return players <= 6 ? "round-robin" : "swiss";
}

/** Rounded as people would say it. */
export function durationText(minutes: number): string {
  const inUnits = (unit: string, length: number, step = 1) =>
    t.tournament.duration({ unit, count: Math.max(step, Math.round(minutes / length / step) * step) });
  if (minutes < HOUR) return inUnits("minutes", 1, 5);
  if (minutes < DAY) return inUnits("hours", HOUR, 0.5);
  return minutes < 3 * WEEK ? inUnits("days", DAY) : inUnits("weeks", WEEK);
}
