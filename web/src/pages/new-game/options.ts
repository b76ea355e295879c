import { opponent, type Side } from "../../board/types.ts";
import { preference } from "../../store/preference.ts";
import { type GameSetup, person, type TimeControl } from "../../store/saved-game.ts";
import { t } from "../../strings/index.ts";

export interface GameOptions {
  opponent: "computer" | "person";
  level: number;
  side: Side | "random";
  /** Of the first attacker and the first defender, where two people play. */
  firstName: string;
  secondName: string;
  format: "single" | "match";
  tieBreak: boolean;
  /** 0 for no clock. */
  minutes: number;
  incrementSeconds: number;
}

export const gameOptions = preference<GameOptions>("new-game", 1, {
  opponent: "computer",
  level: 1,
  side: "attackers",
  firstName: "",
  secondName: "",
  format: "single",
  tieBreak: false,
  minutes: 0,
  incrementSeconds: 5,
});

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

function playersOf(options: GameOptions): GameSetup["players"] {
  if (options.opponent === "person") {
    // In a match the sides swap, so the players need names of their own.
    const named = (name: string, number: number) =>
      person(name.trim() || (options.format === "match" ? t.newGame.player(number) : ""));
    return { attackers: named(options.firstName, 1), defenders: named(options.secondName, 2) };
  }
  const random: Side = Math.random() < 0.5 ? "attackers" : "defenders";
  const side = options.side === "random" ? random : options.side;
  return {
    attackers: person(),
    defenders: person(),
    [opponent(side)]: { kind: "computer", level: options.level },
  };
}

export function setupOf(options: GameOptions): Omit<GameSetup, "rules" | "title"> {
  const time: TimeControl = {
    initialMs: options.minutes * MINUTE_MS,
    incrementMs: options.incrementSeconds * SECOND_MS,
  };
  return {
    players: playersOf(options),
    time: options.minutes > 0 ? time : undefined,
    match: options.format === "match" ? { tieBreak: options.tieBreak } : undefined,
  };
}
