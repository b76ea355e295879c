// How an analysis comes to the board. One that is only looked at is not stored; a change or a file is.
import type { Route } from "../../../app/router.ts";
import { referee } from "../../../core/index.ts";
import { type RecordFile, readRecords, showWarnings, writtenFile } from "../../../game/record-file.ts";
import { chosenRules, resolveRules } from "../../../rules/choice.ts";
import { stamp } from "../../../store/folder.ts";
import { keptAt, keptHref } from "../../../store/use-kept.ts";
import { analyses, type KeptAnalysis } from "../../../store/work.ts";
import { notify } from "../../../ui/notices.tsx";
import type { Message } from "../../../words/formatter.ts";
import { t } from "../../../words/index.ts";
import { gameAt } from "../lines.ts";
import { lineThrough, newTree, type Place, ROOT } from "./tree.ts";

export const isSameTree = (one: Place, other: Place): boolean =>
  one.rules === other.rules && JSON.stringify(one.nodes) === JSON.stringify(other.nodes);

async function readPlace(file: RecordFile, ply: number): Promise<[Place, warnings: Message[]]> {
  const [{ more, warnings, ...tree }] = await readRecords(referee, "readTree", file);
  if (more) notify(t.analysis.firstOnly);
  return [{ ...tree, at: lineThrough(tree, ROOT).slice(0, ply).at(-1) ?? ROOT }, warnings];
}

/** Stores a file's first game, unless the same analysis is there. Returns its address. */
export async function keepFile(file: RecordFile, ply = 0): Promise<string> {
  const [place, warnings] = await readPlace(file, ply);
  const twin = (await analyses.list()).find(
    (other) => isSameTree(other, place) && other.source === place.source,
  );
  const analysis = { ...place, ...stamp(twin?.id) };
  await analyses.put(analysis);
  await showWarnings(warnings);
  return keptHref("analysis", analysis);
}

/** The analysis or the game that a route names. If it names none, the analysis last worked on, or a new board. */
export async function analysisAt(route: Route): Promise<KeptAnalysis> {
  const game = await gameAt(route);
  if (game) {
    const { text } = await referee.call("write", { games: [game] });
    const ply = Number(route.query.get("ply") ?? game.moves.length);
    const [place] = await readPlace(writtenFile(text), ply);
    return { ...place, ...stamp() };
  }
  const kept = (await keptAt(analyses, route)) ?? (await analyses.list())[0];
  return kept ?? { ...newTree((await resolveRules(chosenRules.peek())).rules), ...stamp() };
}
