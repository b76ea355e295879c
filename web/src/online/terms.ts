// The rules and the clock of an online game, as they are chosen and as they are told.
import type { Side } from "../board/types.ts";
import { presetOf } from "../rules/choice.ts";
import { preference } from "../store/preference.ts";
import { t } from "../strings/index.ts";
import type { TimeControl } from "./protocol.ts";

export interface OnlineOptions {
  /** The player's own name. */
  name: string;
  side: Side | "random";
  match: boolean;
  tieBreak: boolean;
  /** An index into CLOCKS. */
  clock: number;
}

export const LONGEST_NAME = 60;

export const onlineOptions = preference<OnlineOptions>("online", 1, {
  name: "",
  side: "random",
  match: false,
  tieBreak: false,
  clock: 0,
});

const total = (minutes: number, increment: number): TimeControl => ({ seconds: minutes * 60, increment });

export const CLOCKS: readonly (TimeControl | null)[] = [
  null,
  ...[total(3, 2), total(5, 3), total(10, 5), total(15, 10), total(30, 20), total(60, 30)],
  ...[15, 30, 60, 120].map((seconds) => ({ seconds_per_move: seconds })),
  ...[1, 2, 3, 7, 14].map((days) => ({ days_per_move: days })),
];

/** A rules string keeps the name of the game that it began as. */
export function rulesTitle(rules: string): string {
  const exact = presetOf(rules);
  const parent = presetOf(rules.match(/\bname:(\S+)/)?.[1] ?? "");
  return exact?.title ?? (parent ? t.rules.title(parent.title, 0, true) : t.rules.custom);
}
