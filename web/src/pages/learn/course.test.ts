import presets from "@built/presets.json";
import { expect, test } from "vitest";
import { core, rulesOf } from "../../testing/core.ts";
import { t } from "../../words/index.ts";
import { courseOf, nearestFirst } from "./course.ts";
import { LESSONS } from "./lessons.ts";

const BASICS = LESSONS.filter(({ group }) => group === "basics");

async function taught(rules: string, lessons = BASICS): Promise<string[][]> {
  const courses = await Promise.all(lessons.map((lesson) => courseOf(core, [rules], lesson)));
  return courses.map((course) => course?.tasks.map(({ words }) => words) ?? []);
}

const classicWith = async (...switches: string[]) =>
  (await core.call("rules", { rules: rulesOf("classic"), with: switches })).rules;

test("under the classic rules every step of the basics and the house rules works", async () => {
  const lessons = LESSONS.filter(({ group }) => group !== "further");
  const lengths = (await taught(rulesOf("classic"), lessons)).map((tasks) => tasks.length);
  expect(lengths).toEqual(lessons.map(({ steps }) => steps.length));
});

test.each([
  ["unarmed-king", "unarmedKing", "armedKing"],
  ["hostile-squares", "hostileCorner", "harmlessCorner"],
  ["5", "escapeEdge", "barricade"],
  ["5", "openCorner", "cornerIsKings"],
  ["throne-blocks", "throneBlocks", "crossThrone"],
  ["weak-king", "weakKing", "surroundKing"],
])("with %s the basics teach %s and not %s", async (name, added, dropped) => {
  const [before, after] = [
    (await taught(rulesOf("classic"))).flat(),
    (await taught(await classicWith(name))).flat(),
  ];
  expect([before.includes(added), before.includes(dropped)]).toEqual([false, true]);
  expect([after.includes(added), after.includes(dropped)]).toEqual([true, false]);
});

test("all house rules together leave every basic lesson something to teach", async () => {
  expect(await taught(await classicWith(..."12345678"))).not.toContainEqual([]);
});

/** Their large corners and camps leave little room on a lesson's small board. */
const CROWDED = ["alea-evangelii", "ashton"];

test.each(presets.filter(({ name }) => !CROWDED.includes(name)))(
  "$name has every basic lesson under its own rules",
  async ({ rules }) => {
    expect(await taught(rules)).not.toContainEqual([]);
  },
);

test.each(CROWDED)("%s borrows lessons from the nearest rules, with the same way of escape", async (name) => {
  const { rules, switches } = await core.call("rules", { rules: rulesOf(name) });
  for (const lesson of BASICS) {
    const course = await courseOf(core, [rules, ...nearestFirst(presets, switches)], lesson);
    const used = await core.call("rules", { rules: course?.base ?? "" });
    expect(used.switches.includes("edge-escape")).toBe(switches.includes("edge-escape"));
  }
});

test("every task that has words is taught under some rules", async () => {
  const candidates = ["classic", "copenhagen", "tablut", "brandubh"].map(rulesOf);
  const all = await Promise.all(candidates.map((rules) => taught(rules, LESSONS)));
  expect([...new Set(all.flat(2))].sort()).toEqual(Object.keys(t.learn.tasks).sort());
});

/** As the page does it: under the preset's rules, or else the nearest that serve. */
async function courseUnder(name: string, id: string) {
  const { rules, switches } = await core.call("rules", { rules: rulesOf(name) });
  const [lesson] = LESSONS.filter((other) => other.id === id);
  const course = lesson && (await courseOf(core, [rules, ...nearestFirst(presets, switches)], lesson));
  return course?.tasks.map(({ words }) => words) ?? [];
}

test.each(presets)(
  "under $name the last lesson teaches the wall, the fort and the ring",
  async ({ name }) => {
    expect(await courseUnder(name, "tournament")).toEqual(["shieldwall", "exitFort", "encircle"]);
  },
);

test.each([
  ["ashton", "guardedKing"],
  ["tablut", "guardedKing"],
  ["brandubh", "sparedKing"],
  ["ard-ri", "weakKing"],
  ["copenhagen", "surroundKing"],
])("under %s the king falls as %s says", async (name, words) => {
  expect((await courseUnder(name, "king")).at(-1)).toBe(words);
});

test.each(["sea-battle", "ard-ri"])("%s has no throne, and no task under it speaks of one", async (name) => {
  const all = (await taught(rulesOf(name), LESSONS)).flat() as (keyof typeof t.learn.tasks)[];
  expect(all.length).toBeGreaterThan(0);
  expect(all.filter((words) => /throne/.test(Object.values(t.learn.tasks[words]).join()))).toEqual([]);
});
