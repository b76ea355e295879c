// What is done to many saved games at once.
import { signal } from "@preact/signals";
import { createCore, referee } from "../core/index.ts";
import { games } from "../store/games.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { reviews } from "../store/work.ts";
import { orSayWhy } from "../ui/notices.tsx";
import { annotationsOf, isThorough, reviewGame, reviewId, reviewsOf } from "./reviews.ts";
import { recordOf } from "./start.ts";

/** Their reviews go with them. A return game that stays is left with its first game as that last stood. */
export async function deleteGames(doomed: readonly SavedGame[]): Promise<void> {
  const ids = new Set(doomed.map(({ id }) => id));
  for (const { id, match, moves, ending } of doomed) {
    const next = match?.next && !ids.has(match.next) ? await games.load(match.next) : undefined;
    if (next?.match?.first?.id === id)
      await games.save({ ...next, match: { ...next.match, first: { id, moves, ending } } });
  }
  await games.remove(...ids);
  await reviews.remove(...doomed.map((game) => reviewId(recordOf(game))));
}

/** As `.otg`, with the findings of those that have been reviewed. */
export async function recordsOf(list: readonly SavedGame[]): Promise<string> {
  const found = await reviewsOf(list);
  const records = list.map((game, index) => {
    const review = found[index];
    return { ...recordOf(game), annotations: review?.complete ? annotationsOf(review) : undefined };
  });
  return (await referee.call("write", { games: records })).text;
}

const reviewer = createCore();

/** The reviews in hand. They go on while the user is on other pages. */
export const reviewing = signal<{ done: number; total: number; stop(): void } | undefined>(undefined);

/** Reviews those that have moves and no review yet, in their order. */
export async function reviewGames(list: readonly SavedGame[]): Promise<void> {
  if (reviewing.peek()) return;
  const controller = new AbortController();
  const stop = () => controller.abort();
  async function work(): Promise<void> {
    const found = await reviewsOf(list);
    const wanted = list
      .map((game, index) => ({ game, earlier: found[index] }))
      .filter(({ game, earlier }) => game.moves.length > 0 && !isThorough(earlier));
    for (const [done, { game, earlier }] of wanted.entries()) {
      reviewing.value = { done, total: wanted.length, stop };
      if (await games.load(game.id))
        await reviewGame(reviewer, recordOf(game), { signal: controller.signal, earlier });
    }
  }
  reviewing.value = { done: 0, total: list.length, stop };
  await orSayWhy(work().catch((error: unknown) => controller.signal.aborted || Promise.reject(error)));
  reviewing.value = undefined;
}
