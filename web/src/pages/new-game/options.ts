import { opponent, type Side } from "../../board/types.ts";
import type { Handicap } from "../../core/protocol.ts";
import { count, flag, oneOf, preference, text } from "../../store/preference.ts";
import { type GameSetup, LEVELS, person, type TimeControl } from "../../store/saved-game.ts";
import { t } from "../../words/index.ts";

/** In place of a level: the one that matches the person's strength. */
export const MATCHED = 0;

export const gameOptions = preference("new-game", 1, {
  opponent: oneOf("computer", "person"),
  level: count(MATCHED, MATCHED, LEVELS.length),
  side: oneOf("defenders", "attackers", "random"),
  /** Against the computer, so that each member of a family has a strength and a report. */
  ownName: text(),
  /** Of the first attacker and the first defender, where two people play. */
  firstName: text(),
  secondName: text(),
  format: oneOf("single", "match"),
  tieBreak: flag(false),
  giver: oneOf("", "attackers", "defenders"),
  menGiven: count(4, 1),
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
  const own = person(options.ownName.trim());
  return {
    attackers: own,
    defenders: own,
    [opponent(side)]: { kind: "computer", level: options.level, matched: options.level === MATCHED },
  };
}

/** Only between two people, and not in a match, where the sides swap and each would give it in turn. */
export const takesHandicap = ({ opponent, format }: GameOptions): boolean =>
  opponent === "person" && format === "single";

export const handicapOf = (options: GameOptions): Handicap | undefined =>
  options.giver && takesHandicap(options) ? { side: options.giver, men: options.menGiven } : undefined;

export function setupOf(options: GameOptions): Omit<GameSetup, "rules"> {
  const time: TimeControl = {
    initialMs: options.minutes * MINUTE_MS,
    incrementMs: options.incrementSeconds * SECOND_MS,
  };
  return {
    players: playersOf(options),
    handicap: handicapOf(options),
    time: options.minutes > 0 ? time : undefined,
    match: options.format === "match" ? { tieBreak: options.tieBreak } : undefined,
  };
}
