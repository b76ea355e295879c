// Choosing among many games, alike for Games, the explorer and the report.
import { opponent, SIDES, type Side } from "../board/types.ts";
import type { Winner } from "../core/protocol.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { soloSide } from "./changes.ts";
import { foldedName, seatName } from "./names.ts";
import { dayOf } from "./start.ts";

export const RESULTS = ["won", "lost", "draw", "attackers", "defenders", "unfinished"] as const;

/** An empty field asks for anything. The side, a win and a loss are the player's, or else of whoever met the computer. */
export interface GameFilter {
  player: string;
  side: Side | "";
  /** As `familyOf` gives it. */
  rules: string;
  result: (typeof RESULTS)[number] | "";
  /** Days, both included. */
  from: string;
  to: string;
}

export const NO_FILTER: GameFilter = { player: "", side: "", rules: "", result: "", from: "", to: "" };

export const conditionsIn = (filter: GameFilter): number => Object.values(filter).filter(Boolean).length;

export interface Facts extends Record<Side, string> {
  winner?: Winner | null;
  day: string;
  family?: string;
  /** The side that met the computer. */
  solo?: Side;
}

/** The label that a rules string gives itself. */
export const nameIn = (rules: string): string => rules.match(/(?:^| )name:(\S+)/)?.[1] ?? "";

/** A named game on one size of board, whatever its house rules and set-up: `classic 11`. */
const familyOf = (rules: string): string => `${nameIn(rules)} ${rules.match(/dim:(\d+)/)?.[1]}`;

export const seatsOf = (players: SavedGame["players"]): Pick<Facts, Side | "solo"> => ({
  attackers: seatName(players, "attackers"),
  defenders: seatName(players, "defenders"),
  solo: soloSide({ players }),
});

/** Whether it asks what only a player can have. */
export const needsPlayer = ({ side, result }: GameFilter): boolean =>
  side !== "" || result === "won" || result === "lost";

export function factsOf(games: readonly SavedGame[]): Facts[] {
  return games.map((game) => ({
    ...seatsOf(game.players),
    winner: game.ending?.winner,
    day: dayOf(game),
    family: familyOf(game.rules),
  }));
}

/** The most frequent first, and each in one of its spellings. */
export function playersIn(games: readonly Facts[]): string[] {
  const counts = new Map<string, number>();
  for (const game of games)
    for (const side of SIDES) counts.set(game[side], (counts.get(game[side]) ?? 0) + 1);
  const names = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => name)
    .filter(Boolean);
  const spellings = new Map([...names].reverse().map((name) => [foldedName(name), name]));
  return names.filter((name) => spellings.get(foldedName(name)) === name);
}

/** Whoever has that very name, in any letter case. If nobody has, all whose names contain it. */
function answeringTo(typed: string, games: readonly Facts[]): Set<string> {
  const wanted = foldedName(typed);
  const names = [...new Set(games.flatMap((game) => [game.attackers, game.defenders]))];
  const exact = names.filter((name) => foldedName(name) === wanted);
  return new Set(exact.length > 0 ? exact : names.filter((name) => foldedName(name).includes(wanted)));
}

/** A day of which only a part is known counts if that part fits. */
const isWithin = (day: string, { from, to }: GameFilter): boolean =>
  !(from || to) || (day !== "" && day >= from.slice(0, day.length) && (!to || day <= to));

/** Whether each game passes. */
export function chosenBy(filter: GameFilter, games: readonly Facts[]): boolean[] {
  const { side, rules, result } = filter;
  const isPersonal = result === "won" || result === "lost";
  const names = filter.player.trim() ? answeringTo(filter.player, games) : undefined;
  const isPlayer = (game: Facts, own: Side) =>
    names ? names.has(game[own]) : !needsPlayer(filter) || game.solo === own;
  const fitsResult = (winner: Facts["winner"], own: Side) =>
    !result || (winner ?? "unfinished") === (isPersonal ? { won: own, lost: opponent(own) }[result] : result);
  return games.map(
    (game) =>
      (!rules || game.family === rules) &&
      isWithin(game.day, filter) &&
      (side ? [side] : SIDES).some((own) => isPlayer(game, own) && fitsResult(game.winner, own)),
  );
}
