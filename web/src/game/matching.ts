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

/** The steps halve whenever the results turn, and grow while they do not. */
function stepAfter(wins: readonly boolean[]): number {
  let [step, run, hasTurned] = [STEP.first, 1, false];
  for (let game = 1; game < wins.length; game++) {
    run = wins[game] === wins[game - 1] ? run + 1 : 1;
    hasTurned ||= run === 1;
    if (run === 1) step = Math.max(step / 2, STEP.least);
    else if (!hasTurned || run >= TELLING_RUN) step = Math.min(step * STEP.growth, STEP.most);
  }
  return step;
}

/** `trials` run from the earliest. A draw changes nothing. */
export function nextLevel(trials: readonly Trial[], first = FIRST_LEVEL): number {
  const last = trials.at(-1);
  if (!last) return first;
  const step = stepAfter(trials.filter(({ score }) => score !== 0.5).map(({ score }) => score === 1));
  const level = last.level + step * Math.sign(last.score - 0.5);
  return Math.min(Math.max(Math.round(10 * level) / 10, 0), LEVELS.length);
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
