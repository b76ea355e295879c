import type { Side } from "../../board/types.ts";
import type { OfferKind, TimeControl } from "../../online/protocol.ts";
import { capital, count } from "./board.ts";

/** The isolates keep a right-to-left name from reordering the sentence. */
const named = (name: string): string => `\u2068${name}\u2069`;

function clock(control: TimeControl | null): string {
  if (!control) return "No clock";
  if ("days_per_move" in control) return `${count(control.days_per_move, "day")} a move`;
  if ("seconds_per_move" in control) return `${count(control.seconds_per_move, "second")} a move`;
  const { seconds, increment } = control;
  const total = seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
  return increment > 0 ? `${total} + ${increment}\u00a0s a\u00a0move` : `${total} each`;
}

export const online = {
  title: "Play online",
  theseRulesOnline: "Play these rules with a distant friend",
  noServer: {
    title: "Online play needs a server",
    detail:
      "This copy of Tafl comes from a plain web host. To play a distant friend or run a tournament, use the address of someone who runs the command “tafl serve”, such as your club. Everything else works here.",
  },
  awaitingServer: {
    title: "The server is not answering",
    detail: "Online play needs a connection to the server. This page will go on by itself when there is one.",
  },
  moveWaits: "Your move is kept on this device, and will be sent then.",
  moveRefused: (move: string, why: string) => `Your move ${move} in an online game was not played. ${why}`,
  playHere: "Play on this device",
  unreachable: "The server cannot be reached.",
  refused: (why: string) => `${capital(why)}.`,
  reconnecting: "The connection is lost. Reconnecting…",
  notKept: "This browser is not saving your seat. Copy your private link before you leave the page.",

  invite: "Invite a friend",
  inviteDetail: "Choose any rules and send a link. Nobody needs an account.",
  organise: "Run a tournament",
  organiseDetail: "A round robin for a club, online or on wooden boards.",
  myGames: "My games",
  noGames: "The games that you start or accept will be listed here, with whose turn it is.",
  myTournaments: "My tournaments",
  showOlder: "Show older games",
  against: (name: string) => (name ? `Against ${named(name)}` : "Against a friend"),
  invitation: "Invitation",
  badges: {
    yourMove: "Your move",
    theirMove: "Their move",
    waiting: "Not accepted yet",
    won: "You won",
    lost: "You lost",
    drawn: "Draw",
  },

  kind: "Play with",
  oneFriend: "A friend",
  yourName: "Your name",
  optional: "Optional",
  clock,
  getLink: "Get the link",
  link: "Link",
  qrCode: "The link as a QR code",
  onlyThisComputer:
    "This link works on this computer only. For other devices, start the server with “tafl serve --lan”.",
  cannotOpen: "This game could not be opened",

  sendLink: "Send this link to your friend",
  inviteLink: "Invitation link",
  beginsOnAccept: "The game begins when your friend accepts. You can close this page and come back.",
  withdraw: "Withdraw the invitation",
  withdrawn: "This invitation has been withdrawn",
  notBegun: "This game has not begun",
  notBegunDetail: "It is waiting for its second player.",
  invitedBy: (name: string) => (name ? `${named(name)} invites you to play` : "You are invited to play"),
  terms: (side: Side, match: boolean, control: TimeControl | null) =>
    `You play the ${side}${match ? ", and then the sides swap for a second game" : ""}. ${clock(control)}.`,
  accept: "Accept",
  you: (name: string) => (name ? `${named(name)} (you)` : "You"),
  badSeatLink: "That link holds no seat here, so you are watching.",
  badLinkOwnSeat: "That link holds no seat here. You keep your own.",
  seatKept: "That link holds another seat. This browser now keeps both.",
  severalSeats: (own: string) =>
    `You are playing as ${named(own)}. This browser holds another seat here too.`,
  switchSeat: (name: string) => `Play as ${named(name)}`,
  seatTaken: "Someone has accepted this invitation already, so you are watching.",

  waitingFor: (name: string) => `Waiting for ${name ? named(name) : "your opponent"}`,
  watching: "You are watching this game.",
  notYourTurn: "It is your opponent's turn.",
  clocksWait: "The clocks start once both have moved.",
  notStored: "Your move is not stored yet",
  stillSending: "It is kept on this device, and sent again whenever Tafl is open.",
  takeback: "Take back",
  draw: "Draw",
  offered: {
    draw: "You have offered a draw.",
    takeback: "You have asked to take back your move.",
    rematch: "You have offered a rematch.",
  } satisfies Record<OfferKind, string>,
  offers: {
    draw: "Your opponent offers a draw.",
    takeback: "Your opponent asks to take back a move.",
    rematch: "Your opponent offers a rematch.",
  } satisfies Record<OfferKind, string>,
  decline: "Decline",
  because: { "move-limit": "The game reached the greatest length that the server allows." } as Record<
    string,
    string
  >,
  rematch: "Rematch",
  nextGame: "Next game",
  review: "Review",
  playerOf: (side: Side, name: string) => (name ? named(name) : `The player of the ${side}`),

  spectators: "Link for spectators",
  spectatorsDetail: "Anyone with this link can watch, but cannot move.",
  moveSeat: "Play on another device",
  moveSeatDetail: "Open this link on your other device. Keep it private: whoever has it can move for you.",
};

export const tournament = {
  name: "Name of the tournament",
  create: "Create",
  format: "Everyone plays a two-game match against everyone else.",
  cannotOpen: "This tournament could not be opened",
  stages: { entering: "Open for entries", playing: "In progress", over: "Finished" },
  tieBreak: "The quicker win decides a 1–1 match",
  csv: "Export CSV",
  organiser: "Organiser",

  players: (amount: number) => count(amount, "player"),
  nobody: "Nobody has entered yet.",
  joinTitle: "Let players join",
  joinLink: "Joining link",
  enterTitle: "Enter the tournament",
  enter: "Enter",
  entered: "You are in. The pairings appear here when the organiser starts the tournament.",
  needsLink: "To enter, ask the organiser for the joining link.",
  addPlayer: "Add a player by name",
  add: "Add",
  enterMyself: "I am playing too",
  start: "Start the tournament",
  startQuestion: "This makes the pairings. Nobody can enter afterwards.",
  withdrawn: "Withdrawn",
  withdraw: "Withdraw",
  withdrawOne: (name: string) => `Withdraw ${named(name)}`,
  withdrawQuestion:
    "Results so far stand, and every game not yet finished is forfeited. This cannot be undone.",
  newLink: "New link",
  newLinkFor: (name: string) => `New link for ${named(name)}`,
  newLinkQuestion:
    "The link lets this player play online. Any earlier link or device of theirs stops working.",
  newLinkDetail: "Give this link to that player alone.",
  privateLink: "Private link",
  privateLinkDetail: "Open this link on your other device, or keep it safe. Whoever has it can act for you.",

  standings: "Standings",
  rank: "Rank",
  player: "Player",
  points: "Points",
  sonnebornBerger: "SB",
  gameWins: "Wins",
  scoring:
    "A match won is 1 point and a tie is ½. Equal points are split by Sonneborn-Berger (SB: the points of those you beat, and half of those you tied with), then by games won.",
  /** Halves and quarters, as cross tables write them. */
  score: (points: number) => {
    const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
    return `${fraction && points < 1 ? "" : Math.floor(points)}${fraction}`;
  },

  pairings: "Pairings",
  yourMatches: "Your matches to play",
  pairingsDetail: "The player named first attacks in the first game. Matches may be played in any order.",
  round: (number: number) => `Round ${number}`,
  sitsOut: (name: string) => `${named(name)} has no match.`,
  pairing: (first: string, second: string) => `${named(first)} – ${named(second)}`,
  play: "Play",
  game: (number: number, result: string) => `Game ${number}: ${result}`,
  underWay: "under way",
  resultOf: (pairing: string) => `Enter the result of ${pairing}`,
  gameOf: (number: number, attacker: string) => `Game ${number}: ${named(attacker)} attacks`,
  unplayed: "Not played",
  wins: (name: string) => `${named(name)} won`,
  drawn: "Drawn",
  winnersMoves: "The winner's moves",
  save: "Save",
};
