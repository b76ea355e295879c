// The core makes a puzzle of any record, so a file's puzzles are checked before they are called wins.
import type { CoreClient } from "../../../core/client.ts";
import type { Puzzle } from "../../../core/study-protocol.ts";
import { type RecordFile, readRecords } from "../../../game/record-file.ts";
import { say, t } from "../../../words/index.ts";

type Core = Pick<CoreClient, "call">;

/** A deeper proof could take minutes. */
const DEEPEST_PROOF = 7;

/** Whether the file says that it holds puzzles: by OpenTafl's tags, or as `tafl puzzles --json` writes them. */
const declaresPuzzles = ({ bytes }: RecordFile): boolean =>
  /\[puzzle-(mode|start)|"format":"puzzle"/.test(new TextDecoder().decode(bytes));

/** Whether the win is forced from the start and after each move of the line. */
async function isForced(core: Core, { rules, line, turn }: Puzzle, signal?: AbortSignal): Promise<boolean> {
  if (line.length > DEEPEST_PROOF) return false;
  // From the end, where the proofs are short.
  for (let played = line.length - 1; played >= 0; played--) {
    const question = { rules, moves: line.slice(0, played), depth: line.length - played };
    if ((await core.call("solve", question, { signal })).winner !== turn) return false;
  }
  return true;
}

/** An author's word is taken for a puzzle. Any other record must be a forced win. */
export async function puzzlesIn(
  core: Core,
  file: RecordFile,
  signal?: AbortSignal,
): Promise<{ puzzles: Puzzle[]; errors: string[] }> {
  const [{ puzzles: read, errors: faults }, settled] = await readRecords(core, "readPuzzles", file, {
    signal,
  });
  const errors = faults.map(say);
  const declared = declaresPuzzles(settled);
  const puzzles: Puzzle[] = [];
  for (const [place, puzzle] of read.entries()) {
    const { outcome } = await core.call("game", { rules: puzzle.rules, moves: puzzle.line }, { signal });
    const wins = outcome?.winner === puzzle.turn;
    if (declared) puzzles.push(wins ? puzzle : { ...puzzle, winless: true });
    else if (wins && (await isForced(core, puzzle, signal))) puzzles.push(puzzle);
    else errors.push(t.puzzles.notOne({ place: place + 1 }));
  }
  return { puzzles, errors };
}
