import type { Side } from "../board/types.ts";
import type { Clock } from "../store/saved-game.ts";
import { t } from "../strings/index.ts";

/** Whose time is running, and since when, by `performance.now()`. */
export interface Running {
  side: Side;
  since: number;
}

export function timeLeft(clock: Clock, side: Side, running: Running | undefined, now: number): number {
  const spent = running?.side === side ? now - running.since : 0;
  return Math.max(0, Math.round(clock.leftMs[side] - spent));
}

/** The clock with the running time charged. */
export function charge(clock: Clock, running: Running | undefined, now: number): Clock {
  if (!running) return clock;
  return {
    ...clock,
    leftMs: { ...clock.leftMs, [running.side]: timeLeft(clock, running.side, running, now) },
  };
}

export function addIncrement(clock: Clock, side: Side): Clock {
  return { ...clock, leftMs: { ...clock.leftMs, [side]: clock.leftMs[side] + clock.incrementMs } };
}

export const LOW_TIME_MS = 10_000;

const LONG_TIME_MINUTES = 100;

/** `12:05`, `0:09.4` once time is low, and in days or hours where there is plenty. */
export function formatTime(ms: number): string {
  if (ms < LOW_TIME_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= LONG_TIME_MINUTES) return t.play.longTime(Math.floor(minutes / 60), minutes % 60);
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
