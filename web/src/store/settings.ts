import { flag, oneOf, preference, text } from "./preference.ts";

export const settings = preference("settings", 1, {
  /** Empty to follow the browser. */
  language: text(),
  theme: oneOf("system", "light", "dark"),
  sound: flag(true),
  premoves: flag(true),
  coachCaptures: flag(true),
  coachKingLines: flag(true),
  coachRepetition: flag(true),
  /** The game that the first page resumes; empty for none. */
  lastGame: text(),
});

export type Settings = typeof settings.value;
