// src/wasm, through the compiled module.
import { readFileSync } from "node:fs";
import presets from "@built/presets.json";
import { describe, expect, test } from "vitest";
import { placePieces } from "../board/position.ts";
import type { Side } from "../board/types.ts";
import { core, rulesOf } from "../testing/core.ts";

const classic = rulesOf("classic");

async function gameFrom(preset: string, pieces: string, turn: Side, ...moves: string[]) {
  const { rules } = await core.call("rules", {
    rules: rulesOf(preset),
    position: placePieces(pieces, 7),
    turn,
  });
  return core.call("game", { rules, moves });
}

test.each(presets)("$name is described, and the computer finds it a legal move", async ({ rules }) => {
  const view = await core.call("rules", { rules });
  expect(view.rules).toBe(rules);
  expect(view.words.length).toBeGreaterThan(2);
  const { move } = await core.call("think", { rules, moves: [], level: 2, seed: 1 });
  expect((await core.call("game", { rules, moves: [] })).legal.map((legal) => legal.move)).toContain(move);
});

describe("a game's view", () => {
  test("names each capture's captors", async () => {
    const { plies } = await gameFrom("copenhagen", "Tb1 tc4 Kf6", "attackers", "c4-c1");
    expect(plies[0]?.captures).toEqual([
      { square: "b1", piece: { side: "defenders", role: "soldier" }, by: ["c1", "a1"] },
    ]);
  });

  test("shows the king's open lines, whoever is to move", async () => {
    const { kingLines } = await gameFrom("classic", "Kd1 te1 tb5", "attackers");
    expect(kingLines).toEqual([{ from: "d1", to: "a1" }]);
  });

  test("outlines a fort with its king", async () => {
    const { outcome } = await gameFrom("copenhagen", "Kd1 Tc1 Td2 Te2 Tf5 tb6", "defenders", "f5-f1");
    expect(outcome).toMatchObject({ winner: "defenders", reason: "exit-fort" });
    expect(outcome?.squares.sort()).toEqual(["c1", "d1", "d2", "e2", "f1"]);
  });

  test("tells a repetition that ends the game from one that does not", async () => {
    const cycle = ["d1-d2", "f4-f3", "d2-d1", "f3-f4"];
    const repetitions = async (moves: string[], preset = "fetlar") =>
      (await core.call("game", { rules: rulesOf(preset), moves })).legal.flatMap(
        (move) => move.repetition ?? [],
      );
    expect(await repetitions(cycle.slice(0, 3))).toEqual(["repeats"]);
    expect(await repetitions([...cycle, ...cycle.slice(0, 3)])).toEqual(["draws"]);
    expect(await repetitions([...cycle, ...cycle.slice(0, 3)], "copenhagen")).toEqual(["loses"]);
    const later = ["h1-h2", ...Array(2).fill(["f4-f3", "d1-d2", "f3-f4", "d2-d1"]).flat().slice(0, -1)];
    expect(await repetitions(later, "copenhagen")).toEqual(["wins"]);
  });
});

test("a refusal points at the square in the way", async () => {
  const { refusal, square } = await core.call("judge", { rules: classic, moves: [], move: "d1-d9" });
  expect([refusal, square]).toEqual([{ id: "refusal.blocked", args: { square: "d6" } }, "d6"]);
});

test("one win and one draw tie a match", async () => {
  const game = (winner: Side | "draw") => ({ rules: classic, moves: [], ending: { winner, reason: "" } });
  const score = await core.call("match", {
    games: [game("draw"), game("attackers")],
    game: 2,
    tieBreak: true,
  });
  expect(score).toMatchObject({ wins: { attackers: 1, defenders: 0 }, result: "tie" });
});

test("the same seed gives the same move", async () => {
  const think = (seed: number) => core.call("think", { rules: classic, moves: [], level: 1, seed });
  const moves = await Promise.all([1, 2, 3, 4, 5, 6, 1].map(async (seed) => (await think(seed)).move));
  expect(moves.at(-1)).toBe(moves[0]);
  expect(new Set(moves).size).toBeGreaterThan(1);
});

test.each([
  ["game", { rules: 7 }, "'rules' must be text"],
  ["game", { rules: classic, mvoes: [] }, "unknown field 'mvoes'; did you mean 'moves'?"],
  ["game", { rules: classic, moves: "d1-d3" }, "'moves' must be a list"],
  ["game", { rules: classic, moves: ["z99-a1"] }, "'z99-a1' is not a move"],
  ["game", { rules: classic, ending: { winner: "nobody" } }, "'winner' must be one of"],
  ["game", { rules: "\ud800" }, "not valid JSON"],
  ["rules", { rules: classic, size: 1e99 }, "'size' must be a whole number"],
  ["think", { rules: classic, level: 99 }, "from 0 to 8"],
  ["writeTree", { rules: classic, nodes: [{ comment: "" }, { parent: 5 }] }, "'parent' must be"],
  ["nothing", {}, "no method 'nothing'"],
])("a bad request to %s gets an error and no trap (%#)", async (method, params, cause) => {
  const error = (await core
    .call(method as "bench", params as object)
    .catch((thrown: unknown) => thrown)) as Error;
  expect(error.cause).toContain(cause);
  expect(error.message).not.toMatch(/'(rules|moves|mvoes|winner|size|level|parent)'/);
  expect((await core.call("rules", { rules: classic })).plan.size).toBe(11);
});

test("the bench searches the very nodes that the native program does", async () => {
  const signature = Number(readFileSync(new URL("../../../nets/signature", import.meta.url), "utf8"));
  expect((await core.call("bench", {})).nodes).toBe(signature);
}, 120_000);
