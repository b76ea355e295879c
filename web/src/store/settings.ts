import { preference } from "./preference.ts";

export interface Settings {
  theme: "system" | "light" | "dark";
  sound: boolean;
  coachCaptures: boolean;
  coachKingLines: boolean;
  coachRepetition: boolean;
  /** The game that the first page resumes; empty for none. */
  lastGame: string;
}

export const settings = preference<Settings>("settings", 1, {
  theme: "system",
  sound: true,
  coachCaptures: true,
  coachKingLines: true,
  coachRepetition: true,
  lastGame: "",
});
