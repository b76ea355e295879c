import type { Side } from "../board/types.ts";
import type { CoreClient } from "../core/client.ts";
import { type Choice, lineOf } from "../core/protocol.ts";
import type { SavedGame } from "../store/saved-game.ts";

export interface ComputerServices {
  engine: Pick<CoreClient, "call">;
  /** The least time the computer takes, so that the eye can follow one move before the next. */
  paceMs: number;
}

/** The most of its clock that the computer gives away by pausing. */
const PACE_SHARE = 0.01;

/** The computer's move, if it plays `side`. */
export async function computersChoice(
  { engine, paceMs }: ComputerServices,
  game: SavedGame,
  side: Side,
  signal: AbortSignal,
): Promise<Choice | undefined> {
  const player = game.players[side];
  if (player.kind !== "computer") return undefined;
  const clock = game.clock && { leftMs: game.clock.leftMs[side], incrementMs: game.clock.incrementMs };
  const thought = engine.call(
    "think",
    { ...lineOf(game), level: player.level, seed: game.seed, clock },
    { signal },
  );
  const pace = Math.min(paceMs, (clock?.leftMs ?? Infinity) * PACE_SHARE);
  const [choice] = await Promise.all([thought, new Promise((resolve) => setTimeout(resolve, pace))]);
  return choice;
}
