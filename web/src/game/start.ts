// Ways into and out of a game: starting one, links, and records.
import { absolute, href, navigate } from "../app/router.ts";
import type { GameRecord, Line } from "../core/protocol.ts";
import { games } from "../store/games.ts";
import type { Player, SavedGame } from "../store/saved-game.ts";
import { settings } from "../store/settings.ts";
import { t } from "../strings/index.ts";

export const gameHref = (id: string): string => href(`play/${id}`);

/** Nothing has happened in it, so it is worth no place in the list. */
export const isUntouched = (game: SavedGame): boolean =>
  game.moves.length + game.undone.length === 0 && !game.ending && !game.match?.first;

/** Saves a game and goes to it. */
export async function startGame(game: SavedGame, { replace = false } = {}): Promise<void> {
  const previous = await games.load(settings.peek().lastGame);
  if (previous && isUntouched(previous)) await games.remove(previous.id, previous.revision);
  await games.save(game);
  navigate(gameHref(game.id), { replace });
}

/** An address that carries the rules, the starting position and the moves. It needs no server. */
export function shareLink({ rules, moves }: Line, title: string): string {
  return absolute(href("open", { title, rules, moves: moves.join(",") }));
}

export const nameOf = (player: Player): string =>
  player.kind === "computer" ? t.play.computer(player.level) : player.name;

/** The day by this device's clock, as `2025-12-31`. */
export function localDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

export function recordOf({ rules, moves, players, source, ending, updated }: SavedGame): GameRecord {
  const names = { attackers: nameOf(players.attackers), defenders: nameOf(players.defenders) };
  return { rules, moves, names, source, ending, date: localDate(updated).replaceAll("-", ".") };
}
