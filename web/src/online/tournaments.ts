// What the server answers about tournaments and clubs. `docs/server-api.md` describes the routes.
import type {
  Entrant,
  Format,
  GameResult,
  Plan,
  Sheet,
  Standing,
  TournamentView,
} from "../core/tournament-protocol.ts";
import type { TimeControl } from "./protocol.ts";

export interface Heading {
  id: string;
  name: string;
  /** Times are in seconds since 1970. */
  created: number;
  version: number;
  rules: string;
  clock: TimeControl | null;
  rated: boolean;
  club: { id: string; name: string } | null;
  round_minutes: number;
  deadline: { round: number; time: number } | null;
}

/** What watchers are sent. */
export type LiveTournament = Heading & { sheet: Sheet };

export type TournamentState = Heading & Plan & TournamentView & { players: Entrant[] };

/** As a request gives it. The app has no use for `against`. */
export type ServedTournament = Omit<TournamentState, "standings"> & {
  standings: (Standing & { against: (number | null)[] })[];
};

/** What the server adds for the holder of a token. */
export interface TournamentRole {
  you: number | "organiser" | null;
  /** A session may be the organiser's and a player's at once. */
  player: number | null;
  invite?: string;
}

export interface Change {
  number: number;
  created: number;
  kind:
    | "result"
    | "withdrawal"
    | "leaving"
    | "deadline"
    | "round"
    | "pairing"
    | "rename"
    | "round-off"
    | "round-on"
    | "entry"
    | "link"
    | "settings";
  by: string | null;
  player: number | null;
  round: number | null;
  former_name: string | null;
  undone: boolean;
  game_count: number;
  /** The first two. */
  games: {
    round: number;
    first: number;
    second: number;
    game: number;
    before: GameResult;
    after: GameResult;
  }[];
}

export type Changes = { changes: Change[]; more: number | null };
export type Organisers = { organisers: { id: string; name: string }[] };
export type OwnClubs = { clubs: { id: string; name: string; manager: boolean }[] };

export interface Club {
  id: string;
  name: string;
  /** A month, from 1. A season is known by the year in which it begins. */
  season_start: number;
  season: number;
  first_season: number;
  last_season: number;
  you: "manager" | "member" | null;
  invite?: string;
  members: { name: string; manager: boolean }[];
  /** One that is unfinished has no winners. */
  events: { id: string; name: string; created: number; format: Format; players: number; winners: string[] }[];
  table: { name: string; rank: number; points: number; events: number; wins: number }[];
}
