// Game records becoming saved games, each once.
import { referee } from "../core/index.ts";
import type { ReadRecord } from "../core/protocol.ts";
import { games as store } from "../store/games.ts";
import { newGame, type SavedGame } from "../store/saved-game.ts";
import { say } from "../words/index.ts";
import { playersNamed } from "./names.ts";
import { type RecordFile, readRecords, showWarnings } from "./record-file.ts";
import { recordOf } from "./start.ts";

export interface Imported {
  /** The file's games in its order, as they are stored. */
  games: SavedGame[];
  /** How many of them were stored already. */
  known: number;
  /** One for each game that could not be read. */
  errors: string[];
}

function savedGameOf({ names, ...game }: ReadRecord): SavedGame {
  return newGame({ ...game, players: playersNamed(names) });
}

function keyOf(game: SavedGame): string {
  const { rules, moves, names, ending } = recordOf(game);
  return JSON.stringify([rules, moves, names, ending?.winner, game.comments]);
}

/** Of two games with one key: whether their tags and variations agree too. */
async function isSameRecord(held: SavedGame, read: SavedGame): Promise<boolean> {
  if (!held.source || held.source === read.source) return true;
  return (await referee.call("write", { games: [recordOf(held)] })).text === read.source;
}

/** Each game as it is stored already, if it is. Twins within one file stay two games. */
async function matchedWithStored(read: readonly SavedGame[]): Promise<SavedGame[]> {
  const held = new Map<string, Set<SavedGame>>();
  for (const game of await store.list()) {
    const key = keyOf(game);
    held.set(key, (held.get(key) ?? new Set()).add(game));
  }
  async function claim(game: SavedGame): Promise<SavedGame> {
    const twins = held.get(keyOf(game)) ?? new Set();
    for (const twin of twins) if ((await isSameRecord(twin, game)) && twins.delete(twin)) return twin;
    return game;
  }
  const matched: SavedGame[] = [];
  for (const game of read) matched.push(await claim(game));
  return matched;
}

/** Stores the file's games that are new. */
export async function importGames(file: RecordFile, onProgress?: (games: number) => void): Promise<Imported> {
  const [{ games, errors, warnings }] = await readRecords(referee, "read", file, { onProgress });
  // The list shows the latest first; this keeps the file's order in it.
  const now = Date.now();
  const read = games.map((record, index) => ({ ...savedGameOf(record), updated: now - index }));
  const matched = await matchedWithStored(read);
  const fresh = read.filter((game, index) => game === matched[index]);
  if (fresh.length > 0) await store.addAll(fresh);
  await showWarnings(warnings);
  return { games: matched, known: read.length - fresh.length, errors: errors.map(say) };
}
