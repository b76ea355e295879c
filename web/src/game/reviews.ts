// A review is kept under its game's fingerprint, so the game finds it again wherever it comes from.
import type { CoreClient } from "../core/client.ts";
import { endedLineOf, type GameRecord } from "../core/protocol.ts";
import type { Annotation, Review, ReviewedMove } from "../core/study-protocol.ts";
import { fingerprint } from "../store/fingerprint.ts";
import { stamp } from "../store/folder.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { reachesAsFar, reviews } from "../store/work.ts";
import { t } from "../words/index.ts";
import { soloSide } from "./changes.ts";
import { addDrills, worstErrors } from "./drills.ts";
import { playersNamed } from "./names.ts";
import { recordOf } from "./start.ts";

/** The date is left out: it moves whenever a game is saved. */
export const reviewId = ({ rules, moves, names, ending, source }: GameRecord): string =>
  fingerprint([rules, moves, names.attackers, names.defenders, ending?.winner, source]);

/** Whole, and with the reasons that a report counts. */
export const isThorough = (review: Review | undefined): review is Review =>
  Boolean(
    review?.complete &&
      review.moves.every((move: ReviewedMove) => !move.judgement || move.shown_by !== undefined),
  );

export const needsReview = ({ moves }: SavedGame, review: Review | undefined): boolean =>
  moves.length > 0 && !isThorough(review);

/** Each game's review, where it has one. */
export async function reviewsOf(games: readonly SavedGame[]): Promise<(Review | undefined)[]> {
  const kept = new Map((await reviews.list()).map(({ id, review }) => [id, review]));
  return games.map((game) => (kept.size > 0 ? kept.get(reviewId(recordOf(game))) : undefined));
}

interface Options {
  signal: AbortSignal;
  onProgress?: (review: Review) => void;
}

/** Reviews a game, storing the review as it grows. A stored one stays until this overtakes it. */
export async function reviewGame(
  engine: Pick<CoreClient, "call">,
  game: GameRecord,
  { signal, onProgress }: Options,
): Promise<void> {
  const id = reviewId(game);
  let stored: Promise<void> = Promise.resolve();
  async function store(review: Review): Promise<void> {
    const earlier = (await reviews.get(id))?.review;
    if (signal.aborted || (earlier && !reachesAsFar(review, earlier))) return;
    onProgress?.(review);
    await reviews.put({ ...stamp(id), game, review });
  }
  function keep(review: Review): Promise<void> {
    stored = stored.then(() => store(review));
    return stored;
  }
  const review = await engine.call("review", endedLineOf(game), { signal, onProgress: keep });
  await keep(review);
  // Only against the computer is it certain whose errors are the user's.
  const own = soloSide({ players: playersNamed(game.names) });
  if (own) await addDrills(worstErrors(game, review, own));
}

export function annotationsOf({ moves, turning_point: turn }: Review): Annotation[] {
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
