import { count, flag, oneOf, preference, text } from "../store/preference.ts";
import { t } from "../words/index.ts";
import type { TimeControl } from "./protocol.ts";

export const LONGEST_NAME = 60;
export const LONGEST_PLAYER_NAME = 30;
export const LONGEST_TEXT = 500;

const total = (minutes: number, increment: number): TimeControl => ({ seconds: minutes * 60, increment });

export const CLOCKS: readonly (TimeControl | null)[] = [
  null,
  ...[total(3, 2), total(5, 3), total(10, 5), total(15, 10), total(30, 20), total(60, 30)],
  ...[15, 30, 60, 120].map((seconds) => ({ seconds_per_move: seconds })),
  ...[1, 2, 3, 7, 14].map((days) => ({ days_per_move: days })),
];

export const onlineOptions = preference("online", 1, {
  /** The player's own name. */
  name: text(),
  side: oneOf("random", "attackers", "defenders"),
  match: flag(false),
  tieBreak: flag(false),
  /** An index into CLOCKS. */
  clock: count(0, 0, CLOCKS.length - 1),
});

export function clockText(control: TimeControl | null): string {
  if (!control) return t.newGame.noClock;
  if ("days_per_move" in control) return t.online.clocks.days({ days: control.days_per_move });
  if ("seconds_per_move" in control) return t.online.clocks.seconds({ seconds: control.seconds_per_move });
  const { seconds, increment } = control;
  const inMinutes = seconds % 60 === 0;
  return t.online.clocks.total({ inMinutes, amount: inMinutes ? seconds / 60 : seconds, increment });
}

/** Whether a game on that clock needs its players at the board. */
export const isLive = (control: TimeControl | null): boolean =>
  control !== null && !("days_per_move" in control);
