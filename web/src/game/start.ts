// Ways into and out of a game: starting one, links, and records.
import { href, navigate } from "../app/router.ts";
import type { GameRecord } from "../core/protocol.ts";
import { games } from "../store/games.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { t } from "../words/index.ts";
import { matchedSeat, withMatchedLevel } from "./matching.ts";
import { recordedName } from "./names.ts";

export const gameHref = (id: string): string => href(`play/${id}`);

/** With a matched computer at the level that the saved games call for. */
export const levelled = async (game: SavedGame): Promise<SavedGame> =>
  matchedSeat(game) ? withMatchedLevel(game, await games.list()) : game;

/** Saves a game and goes to it. If one with its id is there already, it goes to that. */
export async function startGame(game: SavedGame, { replace = false } = {}): Promise<void> {
  await games.save(await levelled(game));
  navigate(gameHref(game.id), { replace });
}

/** The day by this device's clock, as `2025-12-31`. */
export function localDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

export function recordOf({ rules, moves, players, source, ending, updated }: SavedGame): GameRecord {
  const names = { attackers: recordedName(players.attackers), defenders: recordedName(players.defenders) };
  return {
    rules,
    moves,
    names,
    source,
    ending,
    date: source ? undefined : localDate(updated).replaceAll("-", "."),
  };
}

/** When it was played, if that is known. An import that was stored without its day may have one among its tags. */
export function dayOf({ day, source, updated }: SavedGame): string {
  if (!source) return localDate(updated);
  return (
    day ??
    source
      .match(/^\[date:(\d{4})[.-](\d\d)[.-](\d\d)/m)
      ?.slice(1)
      .join("-") ??
    ""
  );
}

/** Such a day in the user's language. Of one that lacks its month or its day, only the figures. */
export const dayText = (day: string): string =>
  day.length < "2025-12-31".length ? day : t.games.day({ time: new Date(`${day}T12:00`).getTime() });
