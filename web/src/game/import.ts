// Game records coming in. The core reads the bytes, so a file means the same here as on the command line.
import { referee } from "../core/index.ts";
import type { ReadRecord } from "../core/protocol.ts";
import { choiceOf, titleOf } from "../rules/choice.ts";
import { newGame, person, type SavedGame } from "../store/saved-game.ts";
import { t } from "../strings/index.ts";
import { readOptions } from "./reading.tsx";

export const MAX_IMPORT_MB = 8;
const BYTES_PER_MB = 1024 * 1024;

export interface Imported {
  games: SavedGame[];
  /** One for each game that could not be read. */
  errors: string[];
}

function savedGameOf({ names, preset, ...game }: ReadRecord): SavedGame {
  const players = { attackers: person(names.attackers), defenders: person(names.defenders) };
  return newGame({ ...game, players, title: titleOf(choiceOf(preset ?? game.rules)) });
}

/** Rejects if the file is too large or holds nothing to read. */
export async function readGames(
  file: Blob,
  playedUnder: string,
  onProgress?: (games: number) => void,
): Promise<Imported> {
  if (file.size > MAX_IMPORT_MB * BYTES_PER_MB) throw new Error(t.games.tooLarge(MAX_IMPORT_MB));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { games, errors } = await referee.call("read", readOptions(playedUnder), { bytes, onProgress });
  // The list shows the latest first; this keeps the file's order in it.
  const now = Date.now();
  return { games: games.map((record, index) => ({ ...savedGameOf(record), updated: now - index })), errors };
}
