// Playing an exercise out: how it stands, the engine's replies, and hints.
import { fileOf, rankOf } from "../../board/geometry.ts";
import { readPosition } from "../../board/position.ts";
import type { CoreClient } from "../../core/client.ts";
import type { GameView, Line } from "../../core/protocol.ts";
import type { Hint } from "../../core/study-protocol.ts";
import { presetOf } from "../../rules/choice.ts";
import { type Exercise, PRESET, SIZE } from "./plans.ts";

type Core = Pick<CoreClient, "call">;

const OPPONENTS_LEVEL = 6;

export async function rulesFor(referee: Core, { position, side }: Exercise): Promise<string> {
  return (await referee.call("rules", { rules: presetOf(PRESET)?.rules ?? "", position, turn: side })).rules;
}

function isMet({ aim, side }: Exercise, { position, plies, kingLines }: GameView): boolean {
  const pieces = readPosition(position);
  const last = plies.at(-1);
  if (last?.side !== side || !last.step) return false;
  switch (aim.kind) {
    case "hold":
      // A wall is no use with the king behind it.
      return kingLines.length === 0 && aim.squares.every((square) => pieces.get(square)?.side === side);
    case "edge":
      return [fileOf(last.step.to), rankOf(last.step.to)].some((place) => place === 0 || place === SIZE - 1);
    case "capture":
      return last.captures.length >= aim.count;
    case "win":
      return false;
  }
}

export const movesLeft = ({ moves, side }: Exercise, { plies }: GameView): number =>
  moves - plies.filter((ply) => ply.side === side).length;

/** The engine answers even the last move, to show what was wrong with it. */
export function standingOf(exercise: Exercise, view: GameView): "solved" | "failed" | "learner" | "engine" {
  if (view.outcome?.winner === exercise.side || isMet(exercise, view)) return "solved";
  if (view.outcome) return "failed";
  if (view.turn !== exercise.side) return "engine";
  return movesLeft(exercise, view) > 0 ? "learner" : "failed";
}

export async function replyIn(engine: Core, line: Line, seed: number, signal?: AbortSignal): Promise<string> {
  return (await engine.call("think", { ...line, level: OPPONENTS_LEVEL, seed }, { signal })).move;
}

export async function hintIn(
  engine: Core,
  { guide = [] }: Exercise,
  line: Line,
  { legal }: GameView,
  signal?: AbortSignal,
): Promise<Hint> {
  const move = guide.find((wanted) => legal.some((one) => one.move === wanted));
  return engine.call("hint", { ...line, move }, { signal });
}
