import { opponent, type Side } from "../../board/types.ts";
import { count, flag, oneOf, preference, text } from "../../store/preference.ts";
import { type GameSetup, LEVELS, person, type TimeControl } from "../../store/saved-game.ts";
import { t } from "../../words/index.ts";

export const gameOptions = preference("new-game", 1, {
  opponent: oneOf("computer", "person"),
  level: count(1, 1, LEVELS.length),
  side: oneOf("attackers", "defenders", "random"),
  /** Of the first attacker and the first defender, where two people play. */
  firstName: text(),
  secondName: text(),
  format: oneOf("single", "match"),
  tieBreak: flag(false),
  /** 0 for no clock. */
  minutes: count(0),
  incrementSeconds: count(5),
});

export type GameOptions = typeof gameOptions.value;

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

function playersOf(options: GameOptions): GameSetup["players"] {
  if (options.opponent === "person") {
    // In a match the sides swap, so the players need names of their own.
    const named = (name: string, number: number) =>
      person(name.trim() || (options.format === "match" ? t.newGame.player({ number }) : ""));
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

export function setupOf(options: GameOptions): Omit<GameSetup, "rules"> {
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
