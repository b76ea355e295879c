// "Match my strength": a staircase that rises after a win and falls after a loss, so the score settles at a half.
import { opponent, type Side } from "../board/types.ts";
import { LEVELS, type SavedGame } from "../store/saved-game.ts";
import { soloSide } from "./changes.ts";
import { foldedName } from "./names.ts";

export const FIRST_LEVEL = 1;
const STEP = { first: 1, least: 0.2, most: 2, growth: 1.5 };
/** Once it has turned, only so many like results in a row show that the player has changed. */
const TELLING_RUN = 3;

/** A finished game: the computer's level, and the person's share of the point. */
export interface Trial {
  level: number;
  score: number;
}

/**
 * `trials` run from the earliest. The steps halve whenever the results turn, and grow while they do not. A draw
 * changes nothing, and nor does a win in an old game at a level that has been left behind.
 */
export function nextLevel(trials: readonly Trial[], first = FIRST_LEVEL): number {
  let [level, step, run, hasTurned] = [trials[0]?.level ?? first, STEP.first, 0, false];
  let before: Trial | undefined;
  for (const trial of trials.filter(({ score }) => score !== 0.5)) {
    const turns = before !== undefined && before.score !== trial.score;
    run = turns ? 1 : run + 1;
    hasTurned ||= turns;
    if (turns) step = Math.max(step / 2, STEP.least);
    else if (run >= (hasTurned ? TELLING_RUN : 2)) step = Math.min(step * STEP.growth, STEP.most);
    const next =
      trial.score === 1 ? Math.max(level, trial.level + step) : Math.min(level, trial.level - step);
    level = Math.min(Math.max(Math.round(10 * next) / 10, 0), LEVELS.length);
    before = trial;
  }
  return level;
}

/** Who meets a matched computer in this game, if anybody does. */
export function matchedSeat(game: SavedGame): { side: Side; name: string; level: number } | undefined {
  const side = soloSide(game);
  if (!side) return undefined;
  const [own, other] = [game.players[side], game.players[opponent(side)]];
  if (own.kind !== "person" || other.kind !== "computer" || !other.matched) return undefined;
  return { side, name: foldedName(own.name), level: other.level };
}

/**
 * Sets the level from the person's earlier games with that side under those rules, so an ending that is taken
 * back counts no more. New rules begin where the last ones left off. `earlier` has the latest first.
 */
export function withMatchedLevel(game: SavedGame, earlier: readonly SavedGame[]): SavedGame {
  const seat = matchedSeat(game);
  if (!seat) return game;
  const trials = earlier.flatMap((other) => {
    const [theirs, winner] = [matchedSeat(other), other.ending?.winner];
    if (!winner || theirs?.side !== seat.side || theirs.name !== seat.name) return [];
    return {
      rules: other.rules,
      level: theirs.level,
      score: winner === "draw" ? 0.5 : Number(winner === seat.side),
    };
  });
  const level = nextLevel(trials.filter(({ rules }) => rules === game.rules).reverse(), trials[0]?.level);
  return {
    ...game,
    players: { ...game.players, [opponent(seat.side)]: { kind: "computer", level, matched: true } },
  };
}
