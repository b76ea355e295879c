import { count } from "./board.ts";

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
  import: "Import",
  importTitle: "Import games",
  playedUnder: "Played under",
  ownRules: "The record's rules, or the best guess",
  paste: "Paste a game record or a list of moves",
  pasteExample: "d1-d3 f4-c4 …",
  chooseFile: "Choose a file",
  importText: "Import the text",
  reading: (games: number) => (games > 1 ? `Reading… ${games}` : "Reading…"),
  imported: (added: number) => `Imported ${count(added, "game")}.`,
  importReport: (added: number, failed: number) =>
    added ? `Imported ${count(added, "game")}; ${failed} could not be read.` : "Nothing was imported.",
  tooLarge: (megabytes: number) => `The file is larger than the limit of ${megabytes} MB.`,
};
