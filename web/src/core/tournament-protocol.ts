// A tournament as the core takes and gives it. The server's answers are made of the same parts.
import type { Winner } from "./protocol.ts";

export const FORMATS = ["round-robin", "swiss", "groups", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

export const TIE_BREAKS = [
  "head-to-head",
  "sonneborn-berger",
  "buchholz",
  "quicker-win",
  "game-wins",
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Plan {
  format: Format;
  match: boolean;
  /** Whether the quicker win decides a 1-1 match. */
  tie_break: boolean;
  /** Of a Swiss. With none, the number of players sets it. */
  rounds: number | null;
  group_size: number;
  advancing: number;
  tie_breaks: TieBreak[];
}

export interface Outline {
  rounds: number;
  games: number;
  /** The rounds of one draw can be played all at once. */
  draws: number;
  mostPlayers: number;
  plan: Plan;
}

export interface Entrant {
  name: string;
  withdrawn: boolean;
  rating?: number;
  rated?: boolean;
  rounds_off?: number[];
}

export interface Sheet {
  plan: Plan;
  players: Entrant[];
  /** Only the core reads these. */
  draws: unknown[];
}

export interface GameResult {
  source: "played" | "entered" | "forfeit" | "bye" | null;
  /** A forfeit by both players has none. */
  winner: Winner | null;
  moves: number;
}

export interface Pairing {
  round: number;
  board: number | null;
  group?: number;
  /** The player who attacks in the first game. */
  first: number;
  /** A bye has none. */
  second: number | null;
  games: (GameResult & { id: string | null })[];
  points: [number, number] | null;
  /** What the players have reported. There are two if they differ. */
  reports?: GameResult[][];
}

export interface Standing {
  player: number;
  rank: number;
  points: number;
  head_to_head: number | null;
  sonneborn_berger: number;
  buchholz: number;
  quickest_win: number | null;
  game_wins: number;
}

export interface GroupStage {
  first_round: number;
  last_round: number;
  groups: Standing[][];
}

/** All that follows from a sheet. */
export interface TournamentView {
  stage: "entering" | "playing" | "over";
  /** Whether the next round can be paired. */
  round_due: boolean;
  pairings: Pairing[];
  standings: Standing[];
  /** Of a Swiss. */
  last_round?: number;
  stages?: GroupStage[];
  /** For each round of a knockout. There are 2 places in the final. */
  bracket?: { places: number; replay: boolean }[];
}
