import { afterEach, expect, test, vi } from "vitest";
import { reload } from "../testing/browser.ts";
import { upgradedBrowser } from "../testing/version-1.ts";
import sample from "./storage-v1.sample.json";

const stored = sample.localStorage;
const { rows, inHeats, ...labChoices } = stored["tafl.balance"];
const entry = (key: string): unknown => JSON.parse(localStorage.getItem(key) ?? "null");

afterEach(() => vi.restoreAllMocks());

test("all that storage version 1 holds opens whole, and only once", async () => {
  for (const app of [await upgradedBrowser(), await reload()]) {
    expect(await app.games.list()).toEqual(sample.games);
    expect(await app.analyses.list()).toMatchObject(stored["tafl.analysis"].places);
    expect(await app.balanceRuns.list()).toMatchObject([{ rows, inHeats }]);
    expect(app.gameKeys.all()).toEqual([stored["tafl.online.game.bstz7qe47pjff2"]]);
    expect(app.tournamentKeys.all()).toEqual([stored["tafl.online.tournament.h3f8ndd688t8fz"]]);
  }
  const { own, progress } = await import("../pages/study/puzzles/collection.ts");
  expect(own.value.puzzles).toEqual(stored["tafl.own-puzzles"].puzzles);
  expect(progress.value.states).toEqual(stored["tafl.puzzles"].states);
  const expected = { ...stored, "tafl.analysis": null, "tafl.balance": labChoices };
  for (const [key, value] of Object.entries(expected)) expect(entry(key), key).toEqual(value);
});

test("work that cannot be moved yet is shown, stays where it is, and moves at a later visit", async () => {
  const app = await upgradedBrowser();
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  expect([(await app.analyses.list()).length, (await app.balanceRuns.list()).length]).toEqual([2, 1]);
  const { preference, text } = await import("./preference.ts");
  preference("balance", 1, { seed: text() }).update({ seed: "7" });
  full.mockRestore();

  const later = await reload();
  expect(await later.analyses.list()).toMatchObject(stored["tafl.analysis"].places);
  expect(await later.balanceRuns.list()).toMatchObject([{ rows }]);
  expect(entry("tafl.balance")).toEqual({ ...labChoices, seed: "7" });
});

test("an analysis that was moved and then deleted does not come back", async () => {
  const { analyses } = await upgradedBrowser();
  const [first, second] = await analyses.list();
  await analyses.remove(first?.id ?? "");
  expect(await (await reload()).analyses.list()).toEqual([second]);
});
