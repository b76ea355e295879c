// The one way in for files of game records.
// The core reads the bytes, so a file means the same here as on the command line.
import type { CallOptions, CoreClient } from "../core/client.ts";
import type { Methods } from "../core/protocol.ts";
import { presetOf, presets } from "../rules/choice.ts";
import { t } from "../strings/index.ts";

const LARGEST_FILE_MB = 8;
const BYTES_PER_MB = 1024 * 1024;

export interface RecordFile {
  bytes: Uint8Array;
  /** A preset's name or a rules string, for the records that name no rules. Empty where the user named none. */
  playedUnder: string;
}

/** A file that the user has chosen, or text that he has pasted. */
export async function broughtFile(
  file: Blob,
  playedUnder = "",
  megabytes = LARGEST_FILE_MB,
): Promise<RecordFile> {
  if (file.size > megabytes * BYTES_PER_MB) throw new Error(t.games.tooLarge(megabytes));
  return { bytes: new Uint8Array(await file.arrayBuffer()), playedUnder };
}

/** Records that the core itself has written, which name their rules. */
export const writtenFile = (text: string): RecordFile => ({
  bytes: new TextEncoder().encode(text),
  playedUnder: "",
});

/** Hands a file to one of the core's methods that read records. */
export function readRecords<Name extends "read" | "readTree" | "readPuzzles" | "shelve">(
  core: Pick<CoreClient, "call">,
  method: Name,
  { bytes, playedUnder }: RecordFile,
  options: CallOptions<Methods[Name]["progress"]> = {},
): Promise<Methods[Name]["result"]> {
  const params = {
    presets: presets.map(({ rules }) => rules),
    rules: presetOf(playedUnder)?.rules ?? (playedUnder || undefined),
    ...(method === "shelve" && { begin: true }),
  };
  return core.call(method, params, { ...options, bytes });
}
