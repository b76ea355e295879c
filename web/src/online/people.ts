// What the server answers about players and the lobby. `docs/server-api.md` describes the routes.
import type { Side } from "../board/types.ts";
import type { GameSummary, TimeControl } from "./protocol.ts";

export interface PlayerCard {
  name: string;
  bot: boolean;
  rating: number | null;
  provisional: boolean;
}

export interface Seek {
  id: string;
  created: number;
  player: PlayerCard;
  /** Whom it challenges. */
  to: string | null;
  rules: string;
  preset: string | null;
  clock: TimeControl | null;
  /** Its maker's. */
  side: Side | "random";
  match: boolean;
  tie_break: boolean;
  rated: boolean;
  min_rating: number | null;
  max_rating: number | null;
}

export interface GameToWatch extends Record<Side, PlayerCard> {
  id: string;
  created: number;
  rules: string;
  clock: TimeControl | null;
  rated: boolean;
}

export interface Lobby {
  seeks: Record<string, Seek>;
  games: Record<string, GameToWatch>;
  online: Record<string, PlayerCard>;
  online_count: number;
  registration: "open" | "invitation" | "closed";
}

export interface Rating extends Record<Side, { wins: number; draws: number; losses: number }> {
  rating: number;
  deviation: number;
  provisional: boolean;
  games: number;
}

export interface Profile {
  name: string;
  created: number;
  bot: boolean;
  banned: boolean;
  moderator: boolean;
  online: boolean;
  away_ms: number;
  /** By preset. */
  ratings: Record<string, Rating>;
}

export interface Account extends Profile {
  chat: boolean;
  days_off_left: number;
  push_key: string;
  seeks: Record<string, Seek>;
  /** Those that are unfinished. */
  games: Record<string, { side: Side; live: boolean; awaits: boolean }>;
  /** The slow games after which the opponent offers another. */
  rematches: string[];
  blocked: string[];
}

export interface HeldGame extends GameSummary {
  side: Side;
}

export type GamesPage = { games: HeldGame[]; more: string | null };
export type History = { history: { games: number; created: number; rating: number }[] };
export type SignedIn = { token: string; name: string; device: string; recovery_code?: string };
export type OwnTournaments = {
  tournaments: { id: string; name: string; organiser: boolean; entered_as: string | null }[];
};

export interface Leaderboard {
  players: (PlayerCard & { games: number })[];
  attackers_advantage: { points: number; deviation: number; games: number };
}

export interface Sessions {
  sessions: {
    id: string;
    current: boolean;
    created: number;
    last_used: number;
    agent: string;
    push: boolean;
  }[];
}

export interface Chat {
  /** A message has no text once a moderator has removed it. */
  messages: { id: string; side: Side; created: number; text: string | null }[];
  on: Record<Side, boolean>;
}

export interface Report {
  id: string;
  created: number;
  by: string;
  player: string;
  reason: string;
  game: string | null;
  messages: { id: string; name: string; text: string | null }[];
}
