// Rounds and results, in figures and in words.
import type { GameResult, Pairing } from "../../core/tournament-protocol.ts";
import type { TournamentState } from "../../online/tournaments.ts";
import { t } from "../../words/index.ts";
import type { Cup } from "./use-tournament.ts";

/** A pairing with its place in the list, by which the server knows it. */
export type Numbered = Pairing & { number: number };

export const pairingsIn = ({ pairings }: TournamentState, round: number): Numbered[] =>
  pairings.flatMap((pairing, number) => (pairing.round === round ? { ...pairing, number } : []));

export const latestRound = ({ pairings }: TournamentState): number => pairings.at(-1)?.round ?? 0;

/** A round robin and groups have several rounds paired at once, and there it is the first that is unfinished. */
export function currentRound(state: TournamentState): number {
  const isPairedAhead = state.format === "round-robin" || state.format === "groups";
  return (isPairedAhead && state.pairings.find(({ points }) => !points)?.round) || latestRound(state);
}

/** The rounds that are paired ahead fall due one after another. */
export function deadlineText({ deadline, round_minutes }: TournamentState, round: number): string {
  if (!deadline || round < deadline.round) return "";
  return t.tournament.deadline({
    time: (deadline.time + (round - deadline.round) * round_minutes * 60) * 1000,
  });
}

export function roundTitle(state: TournamentState, round: number): string {
  const stage = state.bracket?.[round - 1];
  if (stage) return t.tournament.knockoutRound(stage);
  const last = state.format === "round-robin" ? latestRound(state) : state.last_round;
  return last ? t.tournament.roundOf({ number: round, last }) : t.tournament.round({ number: round });
}

export const isMine = ({ me }: Cup, { first, second }: Pairing): boolean =>
  me !== undefined && (me.number === first || me.number === second);

type Players = Pick<Pairing, "first" | "second">;

export const attackerIn = ({ first, second }: Players, game: number): number | null =>
  game === 0 ? first : second;

export const namesOf = (cup: Cup, { first, second }: Players): string =>
  t.core.study.pairing({ attackers: cup.nameOf(first), defenders: cup.nameOf(second) });

export const pointsIn = ({ first, points }: Pairing, player: number): number | undefined =>
  points?.[first === player ? 0 : 1];

/** Halves and quarters, as cross tables write them. */
export function score(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return `${fraction && points < 1 ? "" : Math.floor(points)}${fraction}`;
}

/** The games that each has won, with a half for a draw. Empty before the first result. */
export function scoreLine(games: GameResult[]): string {
  if (games.every(({ source }) => !source)) return "";
  const tally = (attacksIn: number) =>
    games.reduce((sum, { winner }, game) => {
      const side = game === attacksIn ? "attackers" : "defenders";
      return sum + (winner === side ? 1 : winner === "draw" ? 0.5 : 0);
    }, 0);
  return `${score(tally(0))}–${score(tally(1))}`;
}

export function resultText(
  cup: Cup,
  players: Players,
  game: number,
  { source, winner }: Omit<GameResult, "moves">,
): string {
  if (!source) return t.tournament.unplayed;
  if (!winner) return t.tournament.nobodyCame;
  if (winner === "draw") return t.tournament.drawn;
  const name = cup.nameOf(attackerIn(players, winner === "attackers" ? game : 1 - game));
  return source === "forfeit" ? t.tournament.winsByForfeit({ name }) : t.tournament.wins({ name });
}

/** A result as the server takes it. */
export const verdictOf = ({ source, winner }: Omit<GameResult, "moves">, moves?: number | string) =>
  source && { winner, forfeit: source === "forfeit", moves };
