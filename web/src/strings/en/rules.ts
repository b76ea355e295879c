import type { Piece, Side } from "../../board/types.ts";
import { board, capital, count, sides } from "./board.ts";

const size = (squares: number): string => `${squares}×${squares}`;

export const rules = {
  rules: "Rules",
  rulesOf: (title: string) => `Rules: ${title}`,
  choose: "Choose the rules",
  change: "Change rules",
  custom: "Custom set-up",
  unknown: (name: string, known: string[]) =>
    `No game is called "${name}". The games are ${known.join(", ")}.`,
  size,
  presetTitle: (title: string) => title.replace(/(\d)x(\d)/, "$1×$2"),
  title: (name: string, squares: number, houseRules: boolean) =>
    `${name}${squares ? ` ${size(squares)}` : ""}${houseRules ? " with house rules" : ""}`,
  namedGames: "Game",
  boardSize: "Board size",
  houseRules: "House rules",
  houseRulesIntro: "No two sets agree. Switch on whatever your leaflet or your family says.",
  further: "More rules",
  rulesString: "Any other rules, as an OpenTafl rules string",
  rulesStringExample: "dim:7 ks:w start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/",
  use: "Use",
  switches: {
    "defenders-first": { label: "Defenders move first", detail: "Otherwise the attackers begin." },
    shieldwall: {
      label: "Shieldwall",
      detail: "A row of pieces along the edge can be captured all at once.",
    },
    "exit-fort": { label: "Exit fort", detail: "The king wins in an unbreakable fort on the edge." },
    encirclement: {
      label: "Encirclement",
      detail: "The attackers win by cutting every defender off from the edge.",
    },
    "throne-closed": {
      label: "No return to the throne",
      detail: "Once the king has left it, nobody may stop there.",
    },
    "short-king": { label: "The king takes single steps", detail: "He moves one square at a time." },
    "unarmed-king": { label: "The king is unarmed", detail: "He takes no part in captures." },
    "hostile-squares": {
      label: "Corners and throne capture",
      detail: "They stand in for the second piece of a capture.",
    },
    "edge-escape": { label: "Escape at any edge", detail: "The king wins on any square of the edge." },
    "open-corners": { label: "Ordinary corners", detail: "Anyone may stop on them." },
    "throne-blocks": {
      label: "The throne blocks the way",
      detail: "Nobody may cross it, not even the king.",
    },
    "weak-king": { label: "Two capture the king", detail: "He is taken like any other piece." },
    "repetition-draw": {
      label: "Repetition draws",
      detail: "The same position for the third time is a draw.",
    },
    "repetition-vary": {
      label: "Must vary instead",
      detail: "No draw: whoever is pressing must play something else.",
    },
  },
};

const levels = [
  "First steps",
  "Beginner",
  "Casual",
  "Steady",
  "Club player",
  "Strong",
  "Expert",
  "Full strength",
];

export const newGame = {
  players: "Players and clock",
  summary: "The game to start",
  opponent: "Play against",
  computer: "The computer",
  twoPeople: "A friend here",
  levels,
  level: (level: number) => `Level: ${levels[level - 1]}`,
  yourSide: "Your side",
  random: "Either",
  optional: "Name (optional)",
  player: (number: number) => `Player ${number}`,
  format: "Length",
  single: "One game",
  match: "Two-game match",
  tieBreak: { label: "Tie-break", detail: "At one win each, the win in fewer moves takes the match." },
  clock: "Clock",
  minutes: (minutes: number) => (minutes ? `${count(minutes, "minute")} each` : "No clock"),
  increment: "Added each move",
  seconds: (seconds: number) => count(seconds, "second"),
  firstMove: (squares: number, side: Side) => `${size(squares)} · ${sides[side]} move first`,
  setUp: "Set-up",
  start: "Start",
};

export const editor = {
  title: "Board editor",
  palette: "Tap a square to place, or drag to move",
  tool: (piece: Piece) => capital(piece.role === "soldier" ? board.piece(piece) : piece.role),
  erase: "Erase",
  turn: "First to move",
  clear: "Clear",
  reset: "Reset",
  share: "Link and text",
  positionText: "Position (OpenTafl notation)",
  load: "Set up this position",
  play: "Play from this position",
  onlyHere:
    "At this address, the link opens on this computer only. Anyone else can paste it into Games > Import.",
  openTitle: "Open a set-up",
  another: "New set-up",
  kept: "Your set-ups",
  summary: (title: string, pieces: number) => `${title}, ${count(pieces, "piece")}`,
  cannotOpen: "This set-up could not be opened",
  badRules: "These rules cannot be set up",
};
