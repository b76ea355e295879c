// Showing a clock between two changes of a game. What it is charged and earns is the core's business.
import type { Side } from "../board/types.ts";
import type { Clock } from "../core/protocol.ts";
import { t } from "../words/index.ts";

/** Whose time is running, and since when, by `performance.now()`. */
export interface Running {
  side: Side;
  since: number;
}

export const spentMs = (running: Running | undefined): number =>
  running ? Math.ceil(performance.now() - running.since) : 0;

export const timeLeft = (clock: Clock, side: Side, running: Running | undefined): number =>
  Math.max(0, clock.leftMs[side] - (running?.side === side ? spentMs(running) : 0));

export const LOW_TIME_MS = 10_000;

const LONG_TIME_MINUTES = 100;

/** `12:05`, `0:09.4` once time is low, and in days or hours where there is plenty. */
export function formatTime(ms: number): string {
  if (ms < LOW_TIME_MS) return t.play.secondsLeft({ seconds: Math.floor(ms / 100) / 10 });
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return t.play.daysLeft({ days: Math.floor(hours / 24), hours: hours % 24 });
  if (minutes >= LONG_TIME_MINUTES) return t.play.hoursLeft({ hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
