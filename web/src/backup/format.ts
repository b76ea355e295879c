// The backup file: everything that this browser keeps, as one JSON object.
import * as v from "valibot";
import type { Kept } from "../store/folder.ts";
import { type SavedGame, savedGameShape } from "../store/saved-game.ts";
import { folders } from "../store/work.ts";
import { t } from "../words/index.ts";

export const FORMAT = "tafl-backup";
export const VERSION = 1;
/** The format's name is the first field. */
const HEAD_BYTES = 100;

export type FolderName = keyof typeof folders;
export type Entry = Record<string, unknown>;

export interface Backup extends Record<FolderName, Kept[]> {
  format: typeof FORMAT;
  version: typeof VERSION;
  games: SavedGame[];
  /** Seats, settings and progress, by their names in localStorage. */
  local: Record<string, Entry>;
}

const shape = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  games: v.array(savedGameShape),
  local: v.record(v.string(), v.object({ version: v.number() })),
  ...Object.fromEntries(Object.entries(folders).map(([name, { kind }]) => [name, v.array(kind.shape)])),
});

export async function isBackup(file: Blob): Promise<boolean> {
  return new RegExp(`^\\s*{\\s*"format":\\s*"${FORMAT}"`).test(await file.slice(0, HEAD_BYTES).text());
}

/** Rejects, naming the cause, unless all of the file is sound. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (!(await isBackup(file))) throw new Error(t.backup.notOne);
  const value = await new Response(file).json().catch(() => {
    throw new Error(t.backup.cutShort);
  });
  if (value.version > VERSION) throw new Error(t.backup.newer);
  // A backup made before there were any has no such list.
  value.drills ??= [];
  const [issue] = v.safeParse(shape, value, { abortEarly: true }).issues ?? [];
  if (issue) throw new Error(t.backup.damaged({ part: String(issue.path?.[0].key) }));
  return value;
}
