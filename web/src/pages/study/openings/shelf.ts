// The games loaded for the explorer. Their index lives in a worker of its own, until the app is closed.
import { signal } from "@preact/signals";
import { createCore } from "../../../core/index.ts";
import type { Collection } from "../../../core/study-protocol.ts";
import { readOptions } from "../../../game/reading.tsx";
import { t } from "../../../strings/index.ts";
import { bytesOf } from "../lines.ts";

const LARGEST_FILE_MB = 256;

export const librarian = createCore();
export const collections = signal<Collection[]>([]);

/** Stopping keeps the games read so far. So do faulty games, which are reported at the end. */
export async function shelve(files: readonly Blob[], playedUnder: string, stop: AbortSignal): Promise<void> {
  let firstFault: string | undefined;
  let faults = 0;
  for (const file of files) {
    let bytes: Uint8Array | undefined = await bytesOf(file, LARGEST_FILE_MB);
    for (let more = true; more && !stop.aborted; bytes = undefined) {
      const part = await librarian.call("shelve", bytes ? { ...readOptions(playedUnder), begin: true } : {}, {
        bytes,
      });
      collections.value = part.collections;
      firstFault ??= part.errors[0];
      faults += part.errors.length;
      more = part.more;
    }
  }
  if (firstFault) throw new Error(t.study.faults(firstFault, faults));
}

export async function unshelve(): Promise<void> {
  collections.value = (await librarian.call("shelve", { clear: true })).collections;
}
