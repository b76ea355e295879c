// What is done to many saved games at once.
import { signal } from "@preact/signals";
import { createCore, referee } from "../core/index.ts";
import { games } from "../store/games.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { reviews } from "../store/work.ts";
import { orSayWhy } from "../ui/notices.tsx";
import { annotationsOf, needsReview, reviewGame, reviewId, reviewsOf } from "./reviews.ts";
import { recordOf } from "./start.ts";

/** The game that `reviewGames` is at. */
let inHand: { id: string; controller: AbortController } | undefined;

/** Their reviews go with them. A return game that stays is left with its first game as that last stood. */
export async function deleteGames(doomed: readonly SavedGame[]): Promise<void> {
  const ids = new Set(doomed.map(({ id }) => id));
  for (const { id, match, moves, ending } of doomed) {
    const next = match?.next && !ids.has(match.next) ? await games.load(match.next) : undefined;
    if (next?.match?.first?.id === id)
      await games.save({ ...next, match: { ...next.match, first: { id, moves, ending } } });
  }
  if (inHand && ids.has(inHand.id)) inHand.controller.abort();
  await games.remove(...ids);
  await reviews.remove(...doomed.map((game) => reviewId(recordOf(game))));
}

/** As `.otg`. The findings of reviews make other records of them, which an import takes for new games. */
export async function recordsOf(list: readonly SavedGame[], withFindings: boolean): Promise<string> {
  const found = withFindings ? await reviewsOf(list) : [];
  const records = list.map((game, index) => {
    const review = found[index];
    return { ...recordOf(game), annotations: review?.complete ? annotationsOf(review) : undefined };
  });
  return (await referee.call("write", { games: records })).text;
}

const reviewer = createCore();

/** The reviews in hand. They go on while the user is on other pages. */
export const reviewing = signal<{ done: number; total: number; stop(): void } | undefined>(undefined);

/** Since the list was made, the game may have been deleted, or reviewed on its own page. */
async function reviewIfWanted(game: SavedGame, signal: AbortSignal): Promise<void> {
  const record = recordOf(game);
  if (!(await games.load(game.id)) || !needsReview(game, (await reviews.get(reviewId(record)))?.review))
    return;
  await reviewGame(reviewer, record, { signal }).catch(
    (error: unknown) => signal.aborted || Promise.reject(error),
  );
}

/** Reviews those that have moves and no review yet, in their order. */
export async function reviewGames(list: readonly SavedGame[]): Promise<void> {
  if (reviewing.peek()) return;
  let isStopped = false;
  function stop(): void {
    isStopped = true;
    inHand?.controller.abort();
  }
  async function work(): Promise<void> {
    const found = await reviewsOf(list);
    const wanted = list.filter((game, index) => needsReview(game, found[index]));
    for (const [done, game] of wanted.entries()) {
      if (isStopped) return;
      reviewing.value = { done, total: wanted.length, stop };
      inHand = { id: game.id, controller: new AbortController() };
      await reviewIfWanted(game, inHand.controller.signal);
    }
  }
  reviewing.value = { done: 0, total: list.length, stop };
  await orSayWhy(work());
  reviewing.value = undefined;
}
