import { useEffect } from "preact/hooks";
import { engine } from "../../../core/index.ts";
import type { GameRecord } from "../../../core/protocol.ts";
import type { Review } from "../../../core/study-protocol.ts";
import { fingerprint } from "../../../store/fingerprint.ts";
import { stamp } from "../../../store/folder.ts";
import { reachesAsFar, reviews } from "../../../store/work.ts";
import { useJob } from "../use-job.ts";

/** The date is left out: it moves whenever a game is saved. */
export const reviewId = ({ rules, moves, names, ending, source }: GameRecord): string =>
  fingerprint([rules, moves, names.attackers, names.defenders, ending?.winner, source]);

/** A game's review, stored as it grows. An unfinished one stays on screen until a new pass overtakes it. */
export function useReview(game: GameRecord, stored: Review | undefined) {
  const job = useJob<Review>();
  const review = job.state ?? stored;
  const run = () =>
    job.start(async (signal, report) => {
      if (review) report(review);
      const onProgress = (latest: Review) => {
        if (review && !reachesAsFar(latest, review)) return;
        report(latest);
        void reviews.put({ ...stamp(reviewId(game)), game, review: latest });
      };
      onProgress(await engine.call("review", game, { signal, onProgress }));
    });
  useEffect(() => {
    if (!stored?.annotated) run();
  }, []);
  return { job, review, run };
}
