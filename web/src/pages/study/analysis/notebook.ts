// The analysis on the board and those before it, which outlive the page.
import { referee } from "../../../core/index.ts";
import type { GameRecord } from "../../../core/protocol.ts";
import { MAX_IMPORT_MB } from "../../../game/import.ts";
import { readOptions } from "../../../game/reading.tsx";
import { preference } from "../../../store/preference.ts";
import { t } from "../../../strings/index.ts";
import { notify } from "../../../ui/notices.tsx";
import { bytesOf } from "../lines.ts";
import { lineThrough, type Place, ROOT } from "./tree.ts";

const ANALYSES_KEPT = 12;

/** The latest first. */
export const notebook = preference<{ places: Place[] }>("analysis", 1, { places: [] });

export function change(place: Place): void {
  notebook.update({ places: [place, ...notebook.peek().places.slice(1)] });
}

const contentOf = ({ rules, nodes }: Place): string => JSON.stringify([rules, nodes]);
const isBlank = ({ nodes }: Place): boolean => nodes.length === 1 && !nodes[ROOT]?.comment;

/** Puts another analysis on the board, and keeps the one that was there. */
export function begin(place: Place): void {
  const earlier = notebook
    .peek()
    .places.filter((old) => !isBlank(old) && contentOf(old) !== contentOf(place));
  notebook.update({ places: [place, ...earlier].slice(0, ANALYSES_KEPT) });
}

export async function openFile(file: Blob, ply = 0): Promise<void> {
  const bytes = await bytesOf(file, MAX_IMPORT_MB);
  const { more, ...tree } = await referee.call("readTree", readOptions(), { bytes });
  if (more) notify(t.analysis.firstOnly);
  begin({ ...tree, at: lineThrough(tree, ROOT).slice(0, ply).at(-1) ?? ROOT });
}

export async function openGame(game: GameRecord, ply = game.moves.length): Promise<void> {
  const { text } = await referee.call("write", { games: [game] });
  await openFile(new Blob([text]), ply);
}
