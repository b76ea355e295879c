import { useEffect } from "preact/hooks";
import { engine, referee } from "../../../core/index.ts";
import type { GameRecord } from "../../../core/protocol.ts";
import type { Review } from "../../../core/study-protocol.ts";
import { annotationsOf, isThorough, reviewGame } from "../../../game/reviews.ts";
import { useJob } from "../../../ui/use-job.ts";

/** A game's review. One that is unfinished, or lacks its reasons, stays on screen while it is made again. */
export function useReview(game: GameRecord, stored: Review | undefined) {
  const job = useJob<Review>();
  const review = job.state ?? stored;
  const run = () =>
    job.start((signal, onProgress) => {
      if (review) onProgress(review);
      return reviewGame(engine, game, { signal, onProgress });
    });
  useEffect(() => {
    if (!isThorough(stored)) run();
  }, []);
  return { job, review, run };
}

/** The game as `.otg`, with the findings of a complete review in the language in use. */
export async function reviewedRecord(game: GameRecord, review: Review | undefined): Promise<string> {
  const annotations = review?.complete ? annotationsOf(review) : undefined;
  return (await referee.call("write", { games: [{ ...game, annotations }] })).text;
}
