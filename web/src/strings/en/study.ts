import type { Side } from "../../board/types.ts";
import { count, sides } from "./board.ts";

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const number = (value: number): string => value.toLocaleString("en");

export const study = {
  title: "Study",
  tools: {
    review: { title: "Review", detail: "See where a game was won and lost, and try again from there." },
    puzzles: { title: "Puzzles", detail: "Find the one move that wins. Every solution is proved." },
    analysis: { title: "Analysis", detail: "Try moves with the engine beside you, and keep your notes." },
    openings: { title: "Openings", detail: "What is played first, and how it scores." },
    balance: { title: "Balance lab", detail: "Is your house rule fair? Let the engine play it out." },
    editor: { title: "Board editor", detail: "Set up any position, on any size and under any rules." },
  },
  reviewThis: "Review this game",
  analyseThis: "Analyse",
  percent,
  chance: (side: Side, share: number) => `${sides[side]} ${percent(share)}`,
  forced: (side: Side, plies: number) =>
    plies === 0 ? `${sides[side]} have won` : `${sides[side]} win in ${Math.ceil(plies / 2)}`,
  winChance: "Expected share of the points",
  wins: (side: Side, chance: number) => `${sides[side]} win ${percent(chance)}`,
  draws: (chance: number) => `Draw ${percent(chance)}`,
  toMove: (side: Side) => `${sides[side]} to move`,
  flip: "Flip",
  endRun: "End the run",
  stop: "Stop",
  noSuchGame: "That game is not in this browser.",
  faults: (first: string, faults: number) => (faults > 1 ? `${first} (And ${faults - 1} more.)` : first),
};

export const analysis = {
  engine: "Engine",
  engineOff: "The engine is off.",
  thinking: "Thinking…",
  bestLines: "Best lines",
  variations: "Moves and variations",
  empty: "Move a piece of either side to begin.",
  comment: "Comment",
  promote: "Main line",
  remove: "Delete",
  removeTitle: "Delete these moves?",
  removeQuestion: (moves: number) => `This removes ${count(moves, "move")} with their comments.`,
  prove: "Prove",
  proving: "Looking for a forced win…",
  addLine: "Add the line",
  open: "Open",
  openTitle: "Open an analysis",
  openText: "Open the text",
  newBoard: "New board",
  earlier: "Your analyses",
  cannotOpen: "This analysis could not be opened",
  summary: (title: string, moves: number, opening: string) => `${title}, ${count(moves, "move")}: ${opening}`,
  firstOnly: "The file has several games. This is the first.",
  save: "Save .otg",
  playOn: "Play on",
};

export const review = {
  paste: "Paste or import a game",
  pick: "Or pick one of your games",
  none: "Games that you play or import will be listed here.",
  failed: "This game cannot be reviewed",
  another: "Another game",
  kept: "Your reviews",
  summary: (pairing: string, title: string, done: number, moves: number) =>
    `${pairing}, ${title}, ${done < moves ? `${done} of ` : ""}${count(moves, "move")}`,
  progress: (done: number, total: number) => `Reviewing move ${done} of ${total}`,
  resume: "Review it all",
  graph: "The chances of a win, a draw and a loss, move by move",
  judgements: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
  counts: { inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" },
  nextOf: (what: string, side: Side, amount: number) => `${what} by the ${side}: ${amount}. Show the next`,
  verdict: (judgement: string, move: string) => `${judgement}: ${move}`,
  reason: (clause: string) => `It ${clause}.`,
  swing: (side: Side, from: number, to: number) =>
    `The ${side}' chance fell from ${percent(from)} to ${percent(to)}.`,
  better: (move: string) => `Better was ${move}.`,
  isTurningPoint: "This was the turning point.",
  best: "The engine's choice too.",
  sound: (best: string) => `No error. The engine would have played ${best}.`,
  start: "The start",
  overview: (decided: boolean) =>
    decided ? "Step through the game, or go to its turning point." : "No single move decided this game.",
  turningPoint: "Turning point",
  betterLine: "Better line",
  inBetterLine: (move: string) => `Instead of ${move}`,
  retry: "Try again from here",
};

export const puzzles = {
  solvedCount: (solved: number, total: number) => `${solved} of ${total} solved`,
  next: "Next puzzle",
  all: "All puzzles",
  game: "Game",
  side: "Side",
  grade: "Grade",
  theme: "Theme",
  any: "Any",
  yours: "Your own",
  grades: { easy: "Easy", medium: "Medium", hard: "Hard" },
  themes: {
    "double-threat": "Double threat",
    shieldwall: "Shieldwall",
    fort: "Fort",
    ring: "Ring",
    zugzwang: "Zugzwang",
    blockade: "Blockade",
    sacrifice: "Sacrifice",
    "quiet-move": "Quiet move",
    repetition: "Repetition",
    "king-capture": "Taking the king",
    escape: "Escape",
  } as Record<string, string>,
  noMatch: "No puzzle fits all of that.",
  tile: (place: number, grade: string, state: string) => `Puzzle ${place}, ${grade}, ${state}`,
  states: { fresh: "not solved", helped: "solved with help", solved: "solved" },
  missing: "There is no such puzzle",
  task: (side: Side, moves: number) => `${sides[side]} win in ${count(moves, "move")}`,
  begin: (goal: string) => `${goal} Find the winning move.`,
  authorsTask: (side: Side, moves: number) => `Find ${count(moves, "move")} for the ${side}`,
  authorsLine: "The author's line stops short of a win.",
  notOne: (place: number) =>
    `Game ${place} is not a puzzle: the file has no puzzle tags, and its moves are not a short forced win. To study a game, open it in Review or Analysis.`,
  onward: "Right. Keep going.",
  solved: "Solved",
  helped: "Solved, with help. It will come round again.",
  wrong: "That does not win",
  slower: "There is a faster win",
  refutation: (move: string, line: readonly string[]) => `After ${move} comes ${line.join(" ")}.`,
  hint: "Hint",
  hints: {
    theme: (theme: string) => `Think of: ${theme.toLowerCase()}.`,
    piece: (square: string) => `Move the piece on ${square}.`,
    move: (move: string) => `Play ${move}.`,
  },
  more: "More puzzles",
  moreDetail:
    "Open an OpenTafl puzzle file, or have the engine look for puzzles. They are kept in this browser.",
  openFile: "Open a puzzle file",
  fromMyGames: "Find in my games",
  fromNewGames: (title: string) => `Find in new games of ${title}`,
  noGames: "There are no games in this browser yet.",
  searching: (done: number, total: number) => `Game ${done} of ${total}`,
  found: (found: number) => `${count(found, "new puzzle")} found.`,
  full: (most: number) => `This browser keeps ${most} puzzles of your own, so the rest were left out.`,
  forget: "Remove my own",
  forgetQuestion: (own: number) => `This removes ${count(own, "puzzle")} that you opened or found.`,
};

export const openings = {
  source: "Games",
  book: (title: string) => `Engine's book: ${title}`,
  collection: (title: string, games: number) => `Loaded: ${title}, ${number(games)}`,
  bookNote: "These are games of our engine against itself, not of people.",
  load: "Load files",
  mine: "My games",
  kept: "Loaded files",
  stopped: "Stopped, so the counts leave some games out.",
  readAll: "Read them all",
  faultIn: (file: string, fault: string) => `${file}: ${fault}`,
  loading: (games: number) => `${number(games)} games read`,
  move: "Move",
  games: "Games",
  score: "Defenders' score",
  reached: (games: number) =>
    `${number(games)} ${games === 1 ? "game" : "games"} here. Mirror images and transpositions are merged.`,
  none: "No game goes on from here.",
  examples: "Example games",
  results: (attackers: number, draws: number, defenders: number) =>
    `Attackers won ${attackers}, ${draws} drawn, defenders won ${defenders}`,
};

type Played = { done: number; total: number };

export const balance = {
  intro:
    "The engine plays itself, from varied openings. That measures engine play: people may find the same rules otherwise, and the stronger side can change with skill.",
  rules: "Rules",
  add: "Compare with other rules",
  addThese: "Use these rules",
  remove: (title: string) => `Remove ${title}`,
  question: "What to measure",
  modes: { compare: "These rules", variations: "Each variation", fairest: "Find the fairest" },
  games: "Games for each",
  strength: "How well the engine plays",
  strengths: { quick: "Weak", both: "Weak and middling", deep: "Middling and strong" },
  seed: "Seed",
  badSeed: "The seed must be a whole number of up to nine digits.",
  run: "Play the games",
  progress: (done: number, total: number) => `${number(done)} of ${number(total)} games`,
  heats: "These are the leaders of the early heats, on few games.",
  results: "Results",
  resultsSoFar: "Results so far",
  cut: (progress?: Played) =>
    progress
      ? `Unfinished: ${number(progress.done)} of ${number(progress.total)} games were played.`
      : "It is not recorded whether this run was finished.",
  kept: "Your runs",
  summary: (first: string, ruleSets: number, progress?: Played) =>
    [
      ruleSets > 1 ? `${first} and ${ruleSets - 1} more` : first,
      progress && `${number(progress.done)} of ${number(progress.total)} games`,
    ]
      .filter(Boolean)
      .join(", "),
  saveResults: "Save as JSON",
  shipped: "Measured in advance",
  axis: ["← Attackers", "Even", "Defenders →"],
  key: "A dot is the defenders' score, and its bar the 95% interval. A diamond is their score between people.",
  nodes: (nodes: number) => `${number(nodes)} positions a move`,
  score: (score: number, [low, high]: readonly [number, number]) =>
    `Defenders ${percent(score)} (${Math.round(low * 100)}–${percent(high)}), attackers ${100 - Math.round(score * 100)}%`,
  facts: (games: number, draws: number, moves: number) =>
    `${count(games, "game")}, ${draws} drawn, ${Math.round(moves)} moves each`,
  people: (score: number) => `Between people the defenders score ${percent(score)}.`,
  endings: {
    "king-escaped": "king escaped",
    "king-captured": "king taken",
    "no-moves": "no move left",
    "exit-fort": "fort",
    encircled: "ring",
    "no-escape": "no escape",
    repetition: "repetition",
    "move-limit": "move limit",
  } as Record<string, string>,
  without: (rule: string) => `without “${rule}”`,
  tile: (score: number) => `Defenders ${percent(score)}`,
  withSwitch: (from: number, to: number, [low, high]: readonly [number, number]) =>
    `Defenders ${percent(from)} → ${percent(to)} (${Math.round(low * 100)}–${percent(high)})`,
  switchKey:
    "The figures are the defenders' score when our engine plays itself at the classic game: without the rule, then with it, and the 95% interval.",
  pickerKey: "The percentage is the defenders' score when our engine plays itself.",
};
