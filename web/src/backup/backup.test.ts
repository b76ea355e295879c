import { expect, onTestFinished, test, vi } from "vitest";
import { lineOf } from "../core/protocol.ts";
import game from "../store/game-v1.sample.json";
import { pack } from "../store/packing.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { freshBrowser, reload } from "../testing/browser.ts";
import { core, rulesOf } from "../testing/core.ts";
import { upgradedBrowser } from "../testing/version-1.ts";

const SEAT = "bstz7qe47pjff2";
const aGame = game as SavedGame;
const kept = (id: string) => ({ version: 1, id, updated: 5 }) as const;
const fileOf = (text: string) => new Blob([text]);

/** A backup with some of every kind of work. */
async function fullBackup(): Promise<string> {
  const app = await upgradedBrowser();
  const played = {
    rules: rulesOf("brandubh"),
    moves: ["d2-c2"],
    names: { attackers: "Þóra", defenders: "" },
  };
  const choice = { base: "tablut", with: ["short-king"], without: [], size: 7 };
  const packed = await pack(new Uint8Array([0xff, 0, 0xde]));
  await app.games.addAll([aGame]);
  await app.setUps.put({
    ...kept("s"),
    draft: { choice, position: "/7/7/7/3K3/7/7/t6/" },
    past: [{ choice }],
  });
  await app.reviews.put({
    ...kept("r"),
    game: played,
    review: await core.call("review", { ...lineOf(played), nodes: 100 }),
  });
  const error = await core.call("reviewMove", lineOf(played));
  await app.drills.put({ ...kept("d"), ...lineOf(played), error, streak: 2, due: "2026-01-01" });
  await app.archives.put({ ...kept("a"), name: "club.csv", playedUnder: "brandubh", packed });
  return app.makeBackup();
}

test("a backup restores everything as it was, and a second time adds nothing", async () => {
  const backup = await fullBackup();
  const app = await freshBrowser();
  const counts = {
    games: 3,
    seats: 2,
    analyses: 2,
    setUps: 1,
    reviews: 1,
    drills: 1,
    balanceRuns: 1,
    archives: 1,
  };
  expect(await app.restoreBackup(fileOf(backup))).toEqual(counts);
  expect(Object.values(await app.restoreBackup(fileOf(backup)))).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
  const after = await reload();
  expect(JSON.parse(await after.makeBackup())).toMatchObject(JSON.parse(backup));
  expect(await after.games.load(aGame.id)).toEqual(aGame);
});

test("a backup without a list of errors to practise is restored", async () => {
  const backup = JSON.stringify({ ...JSON.parse(await fullBackup()), drills: undefined });
  expect(await (await freshBrowser()).restoreBackup(fileOf(backup))).toMatchObject({ games: 3, drills: 0 });
});

test.each([
  ["has gone further here stays", ["d2-c2", "d3-e3", "c2-c3", "e3-e2"], 1, [4]],
  ["went further there is brought up to date", ["d2-c2"], -1, [2]],
  ["went another way here is kept both ways", ["d2-e2"], 1, [1, 2]],
])("a game that %s", async (_, moves, age, lengths) => {
  const backup = await fullBackup();
  const app = await freshBrowser();
  await app.games.addAll([{ ...aGame, moves, undone: [], updated: aGame.updated + age }]);
  for (let round = 0; round < 2; round++) await app.restoreBackup(fileOf(backup));
  const twins = (await app.games.list()).filter(({ seed }) => seed === aGame.seed);
  expect(twins.map((twin) => twin.moves.length)).toEqual(lengths);
  expect(twins[0]?.updated).toBe(aGame.updated + Math.max(age, 0));
});

test("a comment that was rewritten since is kept beside the backup's", async () => {
  const backup = await fullBackup();
  const app = await reload();
  for (const analysis of await app.analyses.list()) {
    await app.analyses.put({
      ...analysis,
      nodes: analysis.nodes.map((node) => ({ ...node, comment: "New" })),
    });
  }
  for (let round = 0; round < 2; round++) await app.restoreBackup(fileOf(backup));
  const comments = (await app.analyses.list()).map(({ nodes }) => nodes.at(-1)?.comment);
  expect(comments.sort()).toEqual(["A quiet start", "New", "New", "Þóra's idea"]);
});

test("a seat and progress of this browser's own are joined with the backup's", async () => {
  const backup = await fullBackup();
  const theirs = (await reload()).gameKeys.get(SEAT)?.token;
  const app = await freshBrowser();
  const lessons = await import("../pages/learn/progress.ts");
  app.gameKeys.update(SEAT, { token: "mine", side: "attackers" });
  lessons.markDone("moving");
  await app.restoreBackup(fileOf(backup));
  expect(app.gameKeys.get(SEAT)).toMatchObject({ token: "mine", side: "attackers", spare: [theirs] });
  expect(lessons.progress.value.done).toEqual(["moving", "weak-king"]);
});

test.each([
  [/not a Tafl backup/, () => "d1-d3 f4-c4"],
  [/cut short/, (text: string) => text.slice(0, -9)],
  [/newer version/, (text: string) => text.replace('"version":1', '"version":2')],
  [/damaged among its archives/, (text: string) => text.replace('"club.csv"', "7")],
  [
    /damaged among its seats, settings and progress/,
    (text: string) => text.replace('"done":["weak-king"]', '"done":7'),
  ],
])("a file that is %s is refused, and nothing changes", async (cause, spoil) => {
  const backup = await fullBackup();
  const app = await freshBrowser();
  const before = await app.makeBackup();
  await expect(app.restoreBackup(fileOf(spoil(backup)))).rejects.toThrow(cause);
  expect(await app.makeBackup()).toBe(before);
});

test.each([true, false])(
  "work asks once for persistent storage, and is at risk unless granted (%s)",
  async (granted) => {
    const persist = vi.fn(async () => granted);
    const app = await freshBrowser();
    vi.stubGlobal("navigator", { storage: { persist } });
    onTestFinished(() => void vi.unstubAllGlobals());
    const { atRisk } = await import("./reminder.ts");
    expect(atRisk.value).toBe(false);
    app.gameKeys.update(SEAT, { token: "mine" });
    await app.games.save(aGame);
    expect([persist.mock.calls.length, atRisk.value]).toEqual([1, !granted]);
  },
);
