import { expect, test } from "vitest";
import { core } from "../../testing/core.ts";
import { type Exercise, PLANS } from "./plans.ts";
import { hintIn, replyIn, rulesFor, standingOf } from "./sparring.ts";

/** Plays the given moves, and then follows the hints. */
async function playOut(exercise: Exercise, seed: number, given: string[] = []) {
  const line = { rules: await rulesFor(core, exercise), moves: [] as string[] };
  for (;;) {
    const view = await core.call("game", line);
    const standing = standingOf(exercise, view);
    if (standing === "solved" || standing === "failed") return { standing, view };
    const own = async () => given.shift() ?? (await hintIn(core, exercise, line, view)).move;
    line.moves.push(await (standing === "engine" ? replyIn(core, line, seed) : own()));
  }
}

const exercises = PLANS.flatMap((plan) => plan.exercises);
const ENDINGS = {
  twoGaps: "encircled",
  tighten: "encircled",
  lastWall: "exit-fort",
  twoWalls: "exit-fort",
  openEdge: "king-escaped",
};

test.each(exercises)(
  "the hints solve $words against the engine",
  async (exercise) => {
    const { standing, view } = await playOut(exercise, 1);
    expect(standing).toBe("solved");
    if (exercise.words in ENDINGS) expect(view.outcome?.reason).toBe(ENDINGS[exercise.words as "twoGaps"]);
    // A short exercise needs all of its moves.
    if (exercise.moves <= 3) expect(view.plies).toHaveLength(2 * exercise.moves - 1);
  },
  60_000,
);

test.each([
  ["rightOrder", "g1-c1"],
  ["twoGaps", "k5-h5"],
  ["twoWalls", "g6-g2"],
  ["slipOut", "g6-h6"],
])("the engine punishes the wrong order in %s", async (words, move) => {
  const exercise = exercises.find((one) => one.words === words) as Exercise;
  expect((await playOut(exercise, 1, [move])).standing).toBe("failed");
});
