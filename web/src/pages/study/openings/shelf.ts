// The explorer's index of the stored archives. It lives in a worker of its own, and is built again at each visit.
import { signal } from "@preact/signals";
import { createCore } from "../../../core/index.ts";
import type { ReadQuestion } from "../../../core/protocol.ts";
import type { Collection } from "../../../core/study-protocol.ts";
import {
  answered,
  isQuestion,
  offerRecords,
  type RecordFile,
  showWarnings,
} from "../../../game/record-file.ts";
import { fingerprint } from "../../../store/fingerprint.ts";
import { stamp } from "../../../store/folder.ts";
import { pack, unpack } from "../../../store/packing.ts";
import { type Archive, archives as stored } from "../../../store/work.ts";
import { messageOf } from "../../../ui/Problem.tsx";
import type { Message, Phrase } from "../../../words/formatter.ts";
import { t } from "../../../words/index.ts";

export const librarian = createCore();
export const collections = signal<Collection[]>([]);

interface Shelved {
  /** The rules of the collection that took most of its games. */
  home?: string;
  faults: Phrase[];
  warnings: Message[];
}

/** What the index holds, by `editionOf`. An archive that was begun and not finished has null. */
const shelved = new Map<string, Shelved | null>();
let queue: Promise<unknown> = Promise.resolve();

export const editionOf = ({ id, updated }: Archive): string => `${id} ${updated}`;

/** The same bytes get the same id, so loading a file again replaces it. */
export async function archiveOf(name: string, { bytes, playedUnder }: RecordFile): Promise<Archive> {
  return { ...stamp(fingerprint(bytes)), name, playedUnder, packed: await pack(bytes) };
}

/** Stores the user's answer as a new edition of the archive, which is then read from its start. */
async function settle(archive: Archive, file: RecordFile, question: ReadQuestion): Promise<void> {
  const { bytes, answers } = await answered(file, question);
  const packed = bytes === file.bytes ? archive.packed : await pack(bytes);
  await stored.put({ ...archive, ...stamp(archive.id), answers, packed });
}

async function shelve(archive: Archive, stop: AbortSignal): Promise<void> {
  const before = collections.peek();
  const file = { ...archive, bytes: await unpack(archive.packed) };
  let [faults, warnings]: [Phrase[], Message[]] = [[], []];
  shelved.set(editionOf(archive), null);
  for (let more = true, begun = false; more; begun = true) {
    stop.throwIfAborted();
    const part = await (begun ? librarian.call("shelve", {}) : offerRecords(librarian, "shelve", file));
    if (isQuestion(part)) {
      stop.throwIfAborted();
      const refusal = await settle(archive, file, part).catch(messageOf);
      if (!refusal) return;
      faults.unshift(refusal);
      break;
    }
    collections.value = part.collections;
    faults = faults.concat(part.errors);
    warnings = warnings.concat(part.warnings);
    more = part.more;
  }
  const [home] = collections
    .peek()
    .map(({ rules, games }, place) => ({ rules, gain: games - (before[place]?.games ?? 0) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  shelved.set(editionOf(archive), { home: home?.rules, faults, warnings });
}

async function catchUp(archives: readonly Archive[], stop: AbortSignal): Promise<void> {
  const wanted = new Set(archives.map(editionOf));
  // The index can only grow, so whatever must leave it takes the rest along.
  if ([...shelved].some(([edition, whole]) => !whole || !wanted.has(edition))) {
    shelved.clear();
    await librarian.call("shelve", { clear: true });
    collections.value = [];
  }
  for (const archive of archives) {
    if (!shelved.has(editionOf(archive))) await shelve(archive, stop);
    // It has a new edition, with which all begins again.
    if (!shelved.get(editionOf(archive))) return;
  }
}

/** Makes the index hold these archives, each once. Stopping keeps the games read so far. */
export function indexArchives(archives: readonly Archive[], stop: AbortSignal): Promise<void> {
  const work = queue.then(() => catchUp(archives, stop));
  queue = work.catch(() => undefined);
  return work;
}

/** For an archive that the user has just loaded: shows its doubts, and gives the rules of most of its games. */
export async function welcome(archive: Archive): Promise<string | undefined> {
  const { home, warnings = [] } = shelved.get(editionOf(archive)) ?? {};
  await showWarnings(warnings);
  return home;
}

export const isShelved = (archive: Archive): boolean => Boolean(shelved.get(editionOf(archive)));

/** The first game of each archive that could not be read. */
export function faultsOf(archives: readonly Archive[]): string[] {
  return archives.flatMap((archive) => {
    const faults = shelved.get(editionOf(archive))?.faults ?? [];
    return faults[0]
      ? t.openings.faultIn({
          file: archive.name,
          fault: t.study.faults({ first: faults[0], more: faults.length - 1 }),
        })
      : [];
  });
}
