import type { Side, Step } from "../../board/types.ts";
import type { Ending, Ply, Winner } from "../../core/protocol.ts";
import { board, capital, count, sides } from "./board.ts";

const loser = (winner: Winner): Side => (winner === "attackers" ? "defenders" : "attackers");
const both = (points: number[]): string => points.join("–");

function lastMove({ piece, step, side }: Ply): string {
  return piece && step
    ? `${capital(board.piece(piece))} from ${step.from} to ${step.to}.`
    : `The ${side} ended their run.`;
}

function because({ winner, reason }: Ending): string {
  const reasons: Record<string, string> = {
    resignation: `The ${loser(winner)} resigned.`,
    timeout: `The ${loser(winner)} ran out of time.`,
    forfeit: `The ${loser(winner)} forfeited the game.`,
    agreement: "The players agreed on a draw.",
  };
  return reasons[reason] ?? "This is the result that the record gives.";
}

export const play = {
  you: "You",
  computer: (level: number) => `Computer, level ${level}`,
  sideAndGoal: (side: Side, goal: string) => `${sides[side]} · ${goal}`,
  tally: (side: Side, taken: number) => `The ${side} have captured ${taken}`,
  clockOf: (side: Side) => `${sides[side]}' clock`,
  longTime: (hours: number, minutes: number) =>
    hours < 24 ? `${hours} h ${minutes} min` : `${Math.floor(hours / 24)} d ${hours % 24} h`,
  points: (points: number) => `${count(points, "win")} in the match`,

  yourMove: "Your move",
  toMove: (side: Side) => `${sides[side]} to move`,
  thinking: "The computer is thinking…",
  howToMove: "Tap a piece and then a square, or drag it there.",
  newcomer: "New to the game? Learn it in a few minutes.",
  lastMove,
  spoken: (ply: Ply) => [lastMove(ply), ...ply.words].join(" "),
  takenBack: (side: Side) => `Taken back. ${sides[side]} to move.`,
  kingLines: (lines: Step[]) =>
    `The king has an open line to ${new Intl.ListFormat("en-GB").format(lines.map(({ to }) => to))}.`,
  runGoesOn: "The same piece may capture again, or you can end the run.",
  endRun: "End the run",
  notYourPiece: (side: Side) =>
    `It is the ${side}' turn: pick one of their ${side === "attackers" ? "dark" : "light"} pieces.`,
  notWhileLooking: "You are looking at an earlier position.",
  computersTurn: "Wait for the computer's move.",
  gameOver: "The game is over.",

  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  flip: "Flip",
  zoom: "Zoom",
  more: "More",
  findingHint: "Looking for a good move…",
  hintIs: (move: string) => `Try ${move}.`,

  moves: "Moves",
  noMoves: "No moves yet",
  typeMove: "Type a move",
  toStart: "Starting position",
  previous: "Previous move",
  next: "Next move",
  toEnd: "Latest move",
  atStart: "The starting position",
  afterMove: (shown: number, all: number) => `Looking back: ${shown} of ${count(all, "move")}`,
  backToGame: "Back to the game",
  playFromHere: "Play from here",

  thisGame: "This game",
  editPosition: "Edit this position",
  resign: "Resign",
  resignAs: (side: Side) => `${sides[side]} resign`,
  resignQuestion: "Resigning ends the game as a win for the other side.",
  offerDraw: "Offer a draw",
  drawQuestion: "The game ends as a draw if both players agree.",
  agreeDraw: "We agree",
  drawOffered: "The computer offers a draw: neither side can break through.",
  acceptDraw: "Accept the draw",
  drawDeclined: "The computer would rather play on.",

  repetition: {
    repeats: "repeats an earlier position",
    draws: "draws by repetition",
    wins: "wins by repetition",
    loses: "loses by repetition",
  },
  repetitionTitle: "This move repeats the position",
  repetitionQuestion: {
    draws: "Under these rules that ends the game in a draw.",
    wins: "Under these rules that wins you the game.",
    loses: "Under these rules that loses you the game.",
  },
  playIt: "Play it",
  playAnyway: "Play it anyway",

  youWin: "You win!",
  youWinGameOnly: "You win this game",
  result: (winner: Winner) => (winner === "draw" ? "Draw" : `${sides[winner]} win`),
  because,
  rematch: "Swap and play again",
  review: "Review",
  returnGame: "Play the return game",
  matchGame: (number: number) => `Match, game ${number} of 2`,
  matchHalfway: "Now the sides swap. Only winning both games wins the match outright.",
  matchTied: (points: number[]) =>
    points[0] === points[1]
      ? `The match is tied, ${both(points)}.`
      : "A win and a draw: the match is tied, since it takes both games to win it.",
  matchUnfinished: "The first game is unfinished, so the match is not decided.",
  matchWon: (name: string, points: number[], byTieBreak: boolean) =>
    `${name ? `${name} wins` : "You win"} the match${byTieBreak ? " by the quicker win" : `, ${both(points)}`}.`,

  cannotOpen: "This game could not be opened",
  missing: "It is not among the games saved in this browser. To send a game to someone, use Share.",
  forked: "Another tab had changed this game, so it goes on here as a copy. Both are under Games.",
};

export const share = {
  title: "Share and export",
  gameLink: "Link to the whole game",
  positionLink: "Link to this position",
  onlyHere: "At this address, links open on this computer only. To someone else, send the record.",
  record: "Game record (OpenTafl)",
  download: "Download the record",
  badLink: "This link does not hold a playable game",
};
