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
  ownRules: "The record's rules, or ask me",
  whichRules: "Which rules?",
  whichRulesDetail: (game: number) =>
    `${game === 1 ? "The record" : `Game ${game}`} does not name its rules, and its moves fit all of these. Your answer holds for the other such games in it too.`,
  otherRules: "Other rules…",
  rulesOpen: (game: number) =>
    `Several rules fit game ${game}, so it was not read. Choose under “Played under”.`,
  whichEncoding: "How was this file saved?",
  whichEncodingDetail: "It is not UTF-8 text. Choose the encoding in which the line below reads rightly.",
  encoding: "Encoding",
  encodings: {
    "windows-1252": "Western (Windows-1252)",
    "utf-16le": "Unicode (UTF-16)",
    "utf-16be": "Unicode (UTF-16, big-endian)",
    macintosh: "Western (Mac Roman)",
    "windows-1250": "Central European (Windows-1250)",
    "windows-1257": "Baltic (Windows-1257)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "windows-1253": "Greek (Windows-1253)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1255": "Hebrew (Windows-1255)",
    "windows-1256": "Arabic (Windows-1256)",
    "windows-1258": "Vietnamese (Windows-1258)",
    "windows-874": "Thai (Windows-874)",
    shift_jis: "Japanese (Shift JIS)",
    "euc-kr": "Korean (EUC-KR)",
    gb18030: "Simplified Chinese (GB 18030)",
    big5: "Traditional Chinese (Big5)",
  },
  readSo: "Read it so",
  notUtf8: "The file is not UTF-8 text. Save it as UTF-8, or open it again and choose its encoding.",
  doubts: "Please check",
  moreDoubts: (more: number) => `And ${more} more.`,
  goOn: "Go on",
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
