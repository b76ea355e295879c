import { count } from "./board.ts";

const taken = (added: number, known: number): string =>
  `Imported ${count(added, "game")}${known ? `; ${known} ${known === 1 ? "was" : "were"} here already` : ""}`;

export const games = {
  title: "Your games",
  none: "No games yet",
  noneDetail: "Every game you play is saved here, move by move.",
  // The isolates keep a right-to-left name from reordering the line.
  pairing: (attackers: string, defenders: string) => `\u2068${attackers}\u2069 – \u2068${defenders}\u2069`,
  when: (time: number, moves: number) =>
    `${new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" })} · ${count(moves, "move")}`,
  unfinished: "In progress",
  showMore: (left: number) => `Show more (${left} left)`,
  delete: "Delete",
  deleteOne: (pairing: string) => `Delete ${pairing}`,
  deleteTitle: "Delete this game?",
  deleteQuestion: (pairing: string) => `${pairing} will be gone for good.`,
  exportAll: "Export all",
  exportTitle: "Export all games",
  exportQuestion:
    "A backup keeps everything, to be imported into Tafl again. Records (.otg) are for other programs: they leave out matches, clocks and the rest of your work.",
  exportRecords: "Records only",
  import: "Import",
  importTitle: "Import games",
  playedUnder: "Played under",
  ownRules: "The record's rules, or the best guess",
  paste: "Paste a game record, a list of moves, a link or a position",
  pasteExample: "d1-d3 f4-c4 …",
  chooseFile: "Choose a file",
  importText: "Import the text",
  reading: (games: number) => (games > 1 ? `Reading… ${games}` : "Reading…"),
  imported: (added: number, known: number) => `${taken(added, known)}.`,
  importReport: (added: number, known: number, failed: number) =>
    added + known ? `${taken(added, known)}; ${failed} could not be read.` : "Nothing was imported.",
  tooLarge: (megabytes: number) => `The file is larger than the limit of ${megabytes} MB.`,
};
