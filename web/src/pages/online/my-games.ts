import { opponent } from "../../board/types.ts";
import { get, getOwn, post } from "../../online/api.ts";
import { carrySeat, gameKeys, tournamentKeys } from "../../online/keys.ts";
import type { GamesPage, HeldGame } from "../../online/people.ts";
import type { GameSummary, Summaries } from "../../online/protocol.ts";
import { me, sessionIfAny } from "../../online/session.ts";
import { isLive } from "../../online/terms.ts";
import type { TournamentRole, TournamentState } from "../../online/tournaments.ts";

/** The most that the server summarises at once. */
const BATCH = 200;

export const needsMe = (game: HeldGame): boolean => game.stage === "playing" && game.turn === game.side;

export const hasOffer = ({ offer, side, stage, clock }: HeldGame): boolean =>
  offer !== null && offer.by !== side && (stage === "playing" || !isLive(clock));

const urgency = (game: HeldGame): number =>
  needsMe(game) || hasOffer(game) ? 0 : game.stage === "playing" ? 1 : game.stage === "waiting" ? 2 : 3;

async function summaries(ids: string[]): Promise<GameSummary[]> {
  const games: GameSummary[] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    games.push(...(await post<Summaries>("summaries", { ids: batch })).games);
  }
  return games;
}

/** Takes this browser's seats in the tournament games that its opponents have begun. */
async function claimTournamentSeats(): Promise<void> {
  for (const { id, token, finished } of tournamentKeys.all()) {
    if (!token || finished) continue;
    // One that cannot be read must not hide the other games.
    const state = await get<TournamentState & TournamentRole>(`tournaments/${id}`, token).catch(
      () => undefined,
    );
    for (const { first, second, games } of state?.pairings ?? []) {
      if (state?.you !== first && state?.you !== second) continue;
      for (const [leg, game] of games.entries()) {
        const attacks = (state.you === first) === (leg === 0);
        if (!game.id || gameKeys.get(game.id)?.token) continue;
        gameKeys.update(game.id, { token, side: attacks ? "attackers" : "defenders" });
      }
    }
    if (state?.stage === "over") tournamentKeys.update(id, { finished: true });
  }
}

/** Every game in which this browser has a seat, with those that began while it was away. */
async function browsersGames(): Promise<HeldGame[]> {
  await claimTournamentSeats();
  const all: HeldGame[] = [];
  let ids = gameKeys.all().map(({ id }) => id);
  while (ids.length > 0) {
    const games = await summaries(ids);
    ids = games.filter(carrySeat).flatMap(({ next }) => next ?? []);
    for (const game of games) {
      const side = gameKeys.get(game.id)?.side;
      if (side && game.stage !== "withdrawn") all.push({ ...game, side });
    }
  }
  return all;
}

/** The browser's and the latest of the account's, the most urgent first. */
export async function myGames(): Promise<GamesPage> {
  const own: GamesPage = sessionIfAny() ? await getOwn<GamesPage>("me/games") : { games: [], more: null };
  // A game that began long ago may be beyond the first page.
  const rematches = me.peek()?.rematches.filter((id) => !own.games.some((game) => game.id === id)) ?? [];
  for (const game of await summaries(rematches)) {
    if (game.offer) own.games.push({ ...game, side: opponent(game.offer.by) });
  }
  const others = (await browsersGames()).filter(({ id }) => !own.games.some((game) => game.id === id));
  return {
    ...own,
    games: [...own.games, ...others].sort((a, b) => urgency(a) - urgency(b) || b.created - a.created),
  };
}
