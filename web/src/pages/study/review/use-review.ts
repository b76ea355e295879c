import { useEffect } from "preact/hooks";
import { engine, referee } from "../../../core/index.ts";
import type { GameRecord } from "../../../core/protocol.ts";
import { endedLineOf } from "../../../core/protocol.ts";
import type { Annotation, Review } from "../../../core/study-protocol.ts";
import { fingerprint } from "../../../store/fingerprint.ts";
import { stamp } from "../../../store/folder.ts";
import { reachesAsFar, reviews } from "../../../store/work.ts";
import { t } from "../../../words/index.ts";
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
      onProgress(await engine.call("review", endedLineOf(game), { signal, onProgress }));
    });
  useEffect(() => {
    if (!stored?.complete) run();
  }, []);
  return { job, review, run };
}

function annotationsOf({ moves, turning_point: turn }: Review): Annotation[] {
  const errors = moves.flatMap(
    ({ judgement, best, reason_message: reason = null, better_line: betterLine }, ply) => {
      if (!judgement) return [];
      return {
        ply,
        judgement,
        betterLine,
        comment: t.core.review.verdict({ judgement, best, reason, has_reason: reason !== null }),
      };
    },
  );
  return turn === null ? errors : [...errors, { ply: turn, comment: t.core.review["turning-point"] }];
}

/** The game as `.otg`, with the findings of a complete review in the language in use. */
export async function reviewedRecord(game: GameRecord, review: Review | undefined): Promise<string> {
  const annotations = review?.complete ? annotationsOf(review) : undefined;
  return (await referee.call("write", { games: [{ ...game, annotations }] })).text;
}
