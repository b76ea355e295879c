// The one way in for files of game records.
// The core reads the bytes, so a file means the same here as on the command line.
import type { CallOptions, CoreClient } from "../core/client.ts";
import type { Methods } from "../core/methods.ts";
import type { ReadQuestion } from "../core/protocol.ts";
import { presetOf, presets } from "../rules/choice.ts";
import type { Message } from "../words/formatter.ts";
import { say, t } from "../words/index.ts";

const LARGEST_FILE_MB = 8;
const BYTES_PER_MB = 1024 * 1024;

export interface RecordFile {
  bytes: Uint8Array;
  /** A preset's name or a rules string, for the records that name no rules. Empty where the user named none. */
  playedUnder: string;
  /** The rules that the user chose where several fitted, in the order of the questions. */
  answers?: string[];
}

type Core = Pick<CoreClient, "call">;
type Reader = "read" | "readTree" | "readPuzzles" | "shelve";
type Options<Name extends Reader> = CallOptions<Methods[Name]["progress"]>;

/** Few files need the dialogs, so they are loaded when one does. */
const dialogs = () => import("./record-dialogs.tsx");

/** A file that the user has chosen, or text that he has pasted. */
export async function broughtFile(
  file: Blob,
  playedUnder = "",
  megabytes = LARGEST_FILE_MB,
): Promise<RecordFile> {
  if (file.size > megabytes * BYTES_PER_MB) throw new Error(t.games.tooLarge({ megabytes }));
  return { bytes: new Uint8Array(await file.arrayBuffer()), playedUnder };
}

/** Records that the core itself has written, which name their rules. */
export const writtenFile = (text: string): RecordFile => ({
  bytes: new TextEncoder().encode(text),
  playedUnder: "",
});

export const isQuestion = (answer: object): answer is ReadQuestion => "wanted" in answer;

/** Hands a file to one of the core's methods that read records. */
export function offerRecords<Name extends Reader>(
  core: Core,
  method: Name,
  { bytes, playedUnder, answers }: RecordFile,
  options: Options<Name> = {},
): Promise<Methods[Name]["result"]> {
  const params = {
    presets: presets.map(({ rules }) => rules),
    rules: presetOf(playedUnder)?.rules ?? (playedUnder || undefined),
    answers,
    ...(method === "shelve" && { begin: true }),
  };
  return core.call(method, params as never, { ...options, bytes });
}

/** The file with the user's answer to the core's question. Rejects if he gives none. */
export async function answered(file: RecordFile, question: ReadQuestion): Promise<RecordFile> {
  const { askEncoding, askRules } = await dialogs();
  if (question.wanted === "encoding") {
    const encoding = await askEncoding(file.bytes);
    const text = encoding && new TextDecoder(encoding).decode(file.bytes);
    // Zeros or broken characters would only bring the question again, or garble a name.
    if (!text || /\0.*\0|\ufffd/s.test(text)) throw new Error(t.games.notUtf8);
    return { ...file, bytes: new TextEncoder().encode(text) };
  }
  const rules = await askRules(question.game, question.presets);
  if (!rules) throw new Error(t.games.rulesOpen({ game: question.game }));
  return { ...file, answers: [...(file.answers ?? []), rules] };
}

/** Reads a file, asking the user whatever the core needs to know. Also gives the file as he has settled it. */
export async function readRecords<Name extends Exclude<Reader, "shelve">>(
  core: Core,
  method: Name,
  file: RecordFile,
  options: Options<Name> = {},
): Promise<[Exclude<Methods[Name]["result"], ReadQuestion>, RecordFile]> {
  const result = await offerRecords(core, method, file, options);
  if (isQuestion(result)) return readRecords(core, method, await answered(file, result), options);
  return [result as Exclude<typeof result, ReadQuestion>, file];
}

/** Shows what was doubtful in a file, until the user has seen it. */
export async function showWarnings(warnings: readonly Message[]): Promise<void> {
  if (warnings.length > 0) await (await dialogs()).tellWarnings(warnings.map(say));
}
