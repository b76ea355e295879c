// Simulated players against "Match my strength".
import { distance } from "../board/geometry.ts";
import { opponent, type Side } from "../board/types.ts";
import type { GameView, LegalMove } from "../core/protocol.ts";
import { nextLevel, type Trial } from "../game/matching.ts";
import { core } from "./core.ts";

/** A level of the computer, or a player who knows the moves and no more. */
export type Simulated = number | "beginner";

const LONGEST_GAME = 300;

function chances(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs for an open corner, mostly stands in the king's way, mostly captures, and else moves anything. */
function beginnersMove({ legal, kingLines, turn }: GameView, chance: () => number): string {
  const escapes = legal.filter((move) =>
    kingLines.some(({ from, to }) => from === move.from && to === move.to),
  );
  const isOn = (square: string, { from, to }: Pick<LegalMove, "from" | "to">) =>
    distance(from, square) + distance(square, to) === distance(from, to);
  const blocks = legal.filter(({ to }) => turn === "attackers" && kingLines.some((line) => isOn(to, line)));
  const captures = legal.filter((move) => move.captures?.length);
  const moves =
    [escapes, chance() < 0.8 ? blocks : [], chance() < 0.7 ? captures : []].find((some) => some.length > 0) ??
    legal;
  return moves[Math.floor(chance() * moves.length)]?.move ?? "pass";
}

async function scoreOf(
  rules: string,
  player: Simulated,
  side: Side,
  level: number,
  chance: () => number,
): Promise<number> {
  const line = { rules, moves: [] as string[] };
  const seed = Math.floor(chance() * 2 ** 31);
  while (line.moves.length < LONGEST_GAME) {
    const view = await core.call("game", line);
    if (view.outcome) return { [side]: 1, [opponent(side)]: 0 }[view.outcome.winner] ?? 0.5;
    const strength = view.turn === side ? player : level;
    // A person does not err alike at every move, as the computer does within a game.
    const own = view.turn === side ? Math.floor(chance() * 2 ** 31) : seed;
    line.moves.push(
      strength === "beginner"
        ? beginnersMove(view, chance)
        : (await core.call("think", { ...line, level: strength, seed: own })).move,
    );
  }
  return 0.5;
}

export async function matchedGames(
  rules: string,
  player: Simulated,
  side: Side,
  games: number,
): Promise<Trial[]> {
  const chance = chances(games);
  const trials: Trial[] = [];
  while (trials.length < games) {
    const level = nextLevel(trials);
    trials.push({ level, score: await scoreOf(rules, player, side, level, chance) });
  }
  return trials;
}

export const meanOf = (trials: readonly Trial[], field: keyof Trial): number =>
  trials.reduce((sum, trial) => sum + trial[field], 0) / trials.length;
