// From saved games and their reviews to what the core needs for a report.
import { opponent, SIDES, type Side } from "../../../board/types.ts";
import type { ReportedGame, Review } from "../../../core/study-protocol.ts";
import { isSerious } from "../../../game/drills.ts";
import { chosenBy, type Facts, type GameFilter, playersIn } from "../../../game/filter.ts";
import { foldedName } from "../../../game/names.ts";
import { isThorough } from "../../../game/reviews.ts";
import { dayOf } from "../../../game/start.ts";
import type { SavedGame } from "../../../store/saved-game.ts";

/** Enough to hold the first move of either side, even after a berserk run. */
const OPENING_PLIES = 6;

/** A game, and the side that the player had in it. */
export interface Seated {
  game: SavedGame;
  side: Side;
}

/** Whoever has met the computer most often, and else whoever has the most games. */
export function likeliestPlayer(facts: readonly Facts[]): string {
  const own = facts.flatMap((game) => (game.solo ? { ...game, [opponent(game.solo)]: "" } : []));
  return playersIn(own)[0] ?? playersIn(facts)[0] ?? "";
}

/** A report is of one player, so a part of a name will not do. */
export function gamesOf(filter: GameFilter, list: readonly SavedGame[], facts: readonly Facts[]): Seated[] {
  const wanted = foldedName(filter.player);
  const chosen = chosenBy(filter, facts);
  return list.flatMap((game, index) =>
    wanted && chosen[index]
      ? SIDES.filter((side) => foldedName(facts[index]?.[side] ?? "") === wanted).map((side) => ({
          game,
          side,
        }))
      : [],
  );
}

export function reported({ game, side }: Seated, review: Review | undefined): ReportedGame {
  const errors = isThorough(review)
    ? review.moves.filter((move) => move.side === side && isSerious(move))
    : undefined;
  return {
    rules: game.rules,
    side,
    winner: game.ending?.winner,
    day: dayOf(game),
    opening: game.moves.slice(0, OPENING_PLIES),
    errors: errors?.map(({ shown_by: evidence }) => ({ topic: evidence?.topic })),
  };
}
