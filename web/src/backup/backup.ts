import type { Folder, Kept } from "../store/folder.ts";
import { games } from "../store/games.ts";
import { localNames, readLocal, writeLocal } from "../store/local.ts";
import { folders } from "../store/work.ts";
import { t, type Words } from "../words/index.ts";
import { type Backup, FORMAT, type FolderName, readBackup, VERSION } from "./format.ts";
import { arrivals, coversGame, isSeat, joinedEntry } from "./merge.ts";

/** These describe one browser, not the user's work. */
const UNCOPIED = ["account", "backup", "running-clocks"];

const allFolders = Object.entries(folders) as unknown as [FolderName, Folder<Kept>][];

export async function makeBackup(): Promise<string> {
  const work = await Promise.all(allFolders.map(async ([name, folder]) => [name, await folder.list()]));
  const entries = localNames()
    .filter((name) => !UNCOPIED.includes(name))
    .map((name) => [name, readLocal(name) as { version?: unknown } | null] as const)
    .filter(([, entry]) => typeof entry?.version === "number");
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: await games.list(),
    ...Object.fromEntries(work),
    local: Object.fromEntries(entries),
  } satisfies Backup);
}

/** How many of each kind were new or newer. */
export type Restored = Record<FolderName | "games" | "seats", number>;

async function restoreGames(backup: Backup): Promise<{ count: number; stored: boolean }> {
  const held = await games.list();
  const revisions = new Map(held.map(({ id, revision }) => [id, revision]));
  const coming = arrivals(held, backup.games, coversGame);
  for (const game of coming) {
    const revision = revisions.get(game.id);
    if (revision !== undefined) await games.save({ ...game, revision }, game.updated);
  }
  const stored = await games.addAll(coming.filter(({ id }) => !revisions.has(id)));
  return { count: coming.length, stored: stored && !games.problem.peek() };
}

/** Checks the whole file before it changes anything. Restoring it again changes nothing. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  const backup = await readBackup(file);
  // Listing moves the work of storage version 1 out of entries that the backup's may replace.
  const held = await Promise.all(allFolders.map(([, folder]) => folder.list()));
  const entries = Object.entries(backup.local)
    .filter(([name]) => !UNCOPIED.includes(name))
    .map(([name, theirs]) => ({
      name,
      isNew: !readLocal(name),
      entry: joinedEntry(name, readLocal(name), theirs),
    }));

  const stored = entries.map(({ name, entry }) => writeLocal(name, entry));
  const ofGames = await restoreGames(backup);
  const counts: Partial<Restored> = {
    games: ofGames.count,
    seats: entries.filter(({ name, isNew }) => isNew && isSeat(name)).length,
  };
  for (const [index, [name, folder]] of allFolders.entries()) {
    const coming = arrivals(held[index] ?? [], backup[name], folder.kind.covers);
    stored.push(await folder.put(...coming));
    counts[name] = coming.length;
  }
  if (!ofGames.stored || stored.includes(false)) throw new Error(t.backup.notStored);
  return counts as Restored;
}

export function restoredText(counts: Restored): string {
  const kinds = Object.entries(t.backup.counts) as [keyof Restored, Words["backup"]["counts"]["games"]][];
  const work = kinds.flatMap(([kind, counted]) => (counts[kind] > 0 ? counted({ count: counts[kind] }) : []));
  return work.length > 0 ? t.backup.restored({ work }) : t.backup.restoredSettings;
}
