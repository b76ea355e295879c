import presets from "@built/presets.json";
import { expect, test } from "vitest";
import { parseRoute } from "../../app/router.ts";
import { freshBrowser } from "../../testing/browser.ts";
import { core, rulesOf } from "../../testing/core.ts";
import { chancesText } from "./widgets.tsx";

const OPEN_DOOR = "[rules:dim:7 atkf:y start:/2t1t2/3t3/3T3/2tK1tt/3T3/3t3/2t1t2/]\n\n";
const fileOf = (text: string, playedUnder = "") => ({ bytes: new TextEncoder().encode(text), playedUnder });

test("games that are only looked at push no analysis out, and are not stored", async () => {
  const { analyses } = await freshBrowser();
  const { analysisAt, keepFile } = await import("./analysis/notebook.ts");
  const address = await keepFile(fileOf("d1-d3 {Mine}", "copenhagen"));
  for (const { move } of (await core.call("game", { rules: rulesOf("classic"), moves: [] })).legal.slice(
    0,
    13,
  )) {
    await analysisAt(parseRoute(`#/analysis?rules=classic&moves=${move}`));
  }
  expect(await keepFile(fileOf("d1-d3 {Mine}", "copenhagen"))).toBe(address);
  expect(await analyses.list()).toMatchObject([
    { rules: rulesOf("copenhagen"), nodes: [{}, { comment: "Mine" }] },
  ]);
});

test("the explorer counts each archive once, and forgets one that is removed", async () => {
  const { archives } = await freshBrowser();
  const { archiveOf, collections, indexArchives } = await import("./openings/shelf.ts");
  async function counts(): Promise<string[]> {
    await indexArchives(await archives.list(), new AbortController().signal);
    return collections.value
      .map(({ rules, games }) => `${presets.find((preset) => preset.rules === rules)?.name} ${games}`)
      .sort();
  }
  for (const name of ["a.csv", "a copy.csv"]) {
    await archives.put(await archiveOf(name, fileOf("d1-d3,0,0,White\nf2-f3,0,0,Black\n", "copenhagen")));
    expect(await counts()).toEqual(["copenhagen 2"]);
  }
  const second = await archiveOf("b.csv", fileOf("d2-c2,0,0,White\n", "brandubh"));
  await archives.put(second);
  expect(await counts()).toEqual(["brandubh 1", "copenhagen 2"]);
  await archives.remove(second.id);
  expect(await counts()).toEqual(["copenhagen 2"]);
});

test.each([
  ["an unfinished game", "1. c4-b4 Kd4-c4\n\n2. b4-a4 Kc4-d4\n", []],
  ["a game that was won by luck", "1. c4-b4 Kd4-c4\n\n2. b4-b5 Kc4-a4\n\n3. b5-c5 Ka4-a1\n", []],
  ["a forced win", "1. c4-c5 Kd4-a4\n\n2. c5-a5 Ka4-a1\n", [{ moves: 2, turn: "defenders" }]],
])("a record of %s is a puzzle only if it is one", async (_, moves, expected) => {
  await freshBrowser();
  const { puzzles, errors } = await (await import("./puzzles/vetting.ts")).puzzlesIn(
    core,
    fileOf(OPEN_DOOR + moves),
  );
  expect(puzzles).toMatchObject(expected);
  expect(errors).toEqual(expected.length > 0 ? [] : [expect.stringContaining("is not a puzzle")]);
});

test("the three chances add up to a hundred", () => {
  expect(chancesText({ attackers: 0.176, draw: 0.507, defenders: 0.317 })).toBe(
    "Attackers win 18%, Draw 50%, Defenders win 32%",
  );
});

test("an author's puzzle that ends in no win is not called one", async () => {
  await freshBrowser();
  const file = fileOf(`[puzzle-mode:loose]\n${OPEN_DOOR}1. c4-b4\n`);
  expect((await (await import("./puzzles/vetting.ts")).puzzlesIn(core, file)).puzzles).toMatchObject([
    { winless: true },
  ]);
});
