// Ways into and out of a game: starting one, links, and records.
import { href, navigate } from "../app/router.ts";
import type { GameRecord } from "../core/protocol.ts";
import { games } from "../store/games.ts";
import { LEVELS, type Player, person, type SavedGame } from "../store/saved-game.ts";
import { t } from "../words/index.ts";

export const gameHref = (id: string): string => href(`play/${id}`);

/** Saves a game and goes to it. If one with its id is there already, it goes to that. */
export async function startGame(game: SavedGame, { replace = false } = {}): Promise<void> {
  await games.save(game);
  navigate(gameHref(game.id), { replace });
}

/** A return game is left with the first game as it last stood. */
export async function deleteGame({ id, match, moves, ending }: SavedGame): Promise<void> {
  const next = match?.next ? await games.load(match.next) : undefined;
  if (next?.match?.first?.id === id) {
    await games.save({ ...next, match: { ...next.match, first: { id, moves, ending } } });
  }
  await games.remove(id);
}

export const nameOf = (player: Player): string =>
  player.kind === "computer" ? t.play.computer({ level: player.level }) : player.name;

/** Records and links name the computer alike in every language. */
const recordedName = (player: Player): string =>
  player.kind === "computer" ? `Computer, level ${player.level}` : player.name;

const playerNamed = (name: string): Player =>
  LEVELS.map((level): Player => ({ kind: "computer", level })).find((one) => recordedName(one) === name) ??
  person(name);

export const shownName = (recorded: string): string => nameOf(playerNamed(recorded));

export function playersNamed(names: GameRecord["names"]): SavedGame["players"] {
  const [attackers, defenders] = [playerNamed(names.attackers), playerNamed(names.defenders)];
  // Two computers would play on with nobody to stop them.
  return attackers.kind === "computer" && defenders.kind === "computer"
    ? { attackers: person(names.attackers), defenders: person(names.defenders) }
    : { attackers, defenders };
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
  return { rules, moves, names, source, ending, date: localDate(updated).replaceAll("-", ".") };
}
