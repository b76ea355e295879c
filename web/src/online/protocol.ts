// What the server answers. `docs/server-api.md` describes the routes.
import type { Side } from "../board/types.ts";
import type { MatchState, Winner } from "../core/protocol.ts";

export type TimeControl =
  { seconds: number; increment: number } | { seconds_per_move: number } | { days_per_move: number };

export interface Occupant {
  name: string;
  /** Left on the clock when the server wrote this. */
  ms: number | null;
  /** Of a seat that is a player's, whose name is empty if he has deleted his account. */
  account?: {
    bot: boolean;
    rating: number | null;
    provisional: boolean;
    rating_change: number | null;
    away_ms: number;
  };
}

export type OfferKind = "draw" | "takeback" | "rematch";

export interface GameSummary extends Record<Side, Occupant | null> {
  id: string;
  version: number;
  /** In seconds since 1970. */
  created: number;
  stage: "waiting" | "withdrawn" | "playing" | "over" | "aborted";
  /** Whether it came from the lobby. */
  listed: boolean;
  rated: boolean;
  rules: string;
  clock: TimeControl | null;
  clock_running: boolean;
  /** In a listed or overdue game whose clock is not running, how long the side to move has. */
  absent_in_ms: number | null;
  ply: number;
  turn: Side;
  winner: Winner | null;
  reason: string | null;
  /** What its tournament has put in the place of the board's own result. */
  ruling: "entered" | "forfeit" | "void" | null;
  offer: { kind: OfferKind; by: Side } | null;
  previous: string | null;
  next: string | null;
  tournament: string | null;
}

export interface GameState extends GameSummary {
  line: string;
  position: string;
  takebacks: number;
  match: MatchState | null;
}

/** What a request for one game adds to its state. */
export interface GameDetails extends GameState {
  you: Side | null;
  rules_label: string;
  moves: { move: string; captures: string[]; legal: number }[];
}

export interface Created {
  id: string;
  token: string;
  invite: string;
  /** Of a game. */
  side?: Side;
}

export type Joined = { token: string; side: Side };
export type Entered = { token: string; player: number };
export type Summaries = { games: GameSummary[]; damaged: string[] };
export type Begun = { game: string };

export interface Health
  extends Record<"damaged" | "connections" | "watchers" | "games_in_memory" | "rules_in_memory", number> {
  status: string;
  /** The address at which other devices reach the server, if it knows one. */
  public_url: string | null;
}

export const movesOf = ({ line }: GameState): string[] => (line ? line.split(" ") : []);
