// Games coming in by file and by link.

import { expect, test, vi } from "vitest";
import { parseRoute } from "../app/router.ts";
import { newGame, person } from "../store/saved-game.ts";
import { freshBrowser } from "../testing/browser.ts";
import { core, rulesOf } from "../testing/core.ts";
import { playersNamed } from "./names.ts";

const POSITION = "/7/7/2K4/7/7/4t2/7/";
const computer = { kind: "computer", level: 5 } as const;
const resigned = { winner: "attackers", reason: "resignation" } as const;

async function open() {
  return {
    ...(await freshBrowser()),
    ...(await import("./import.ts")),
    ...(await import("./links.ts")),
    ...(await import("./record-file.ts")),
    ...(await import("./start.ts")),
  };
}

test("exported records add nothing where they came from, and elsewhere arrive once with their computer", async () => {
  const home = await open();
  const players = { attackers: person("Astrid"), defenders: computer };
  const setup = { rules: rulesOf("brandubh"), players, moves: ["d2-c2"] };
  await home.games.addAll([newGame(setup), newGame({ ...setup, ending: resigned })]);
  const { text } = await core.call("write", { games: (await home.games.list()).map(home.recordOf) });
  expect((await home.importGames(home.writtenFile(text))).known).toBe(2);

  const other = await open();
  for (const known of [0, 2]) expect((await other.importGames(other.writtenFile(text))).known).toBe(known);
  expect(await other.games.list()).toMatchObject([setup, setup]);
});

test("a record that differs only in its tags is another game", async () => {
  const app = await open();
  for (const event of ["Yule", "Midsummer"]) {
    await app.importGames(app.writtenFile(`[Event "${event}"]\n[Variant "Brandubh"]\n\n1. d2-c2 *\n`));
  }
  expect(await app.games.list()).toHaveLength(2);
});

test("a bare list is read under house rules that the user has chosen", async () => {
  const app = await open();
  const { rules } = await core.call("rules", { rules: rulesOf("copenhagen"), with: ["short-king"] });
  const file = await app.broughtFile(new Blob(["d1-d3 f4-c4"]), rules);
  expect((await app.readRecords(core, "readTree", file))[0].rules).toBe(rules);
});

test("where several rules fit, the user is asked once for each board, and nothing is stored unless he answers", async () => {
  const app = await open();
  const askRules = vi.fn();
  vi.doMock("./record-dialogs.tsx", () => ({ askRules, askEncoding: vi.fn() }));
  const file = app.writtenFile("1. h1-h3 g5-g2\n1. d1-d3 f4-c4\n1. d2-c2 d3-d2 f4-f2\n");
  await expect(app.importGames(file)).rejects.toThrow("Several rules fit game 1");
  expect(await app.games.list()).toEqual([]);

  askRules.mockReset().mockResolvedValueOnce(rulesOf("fetlar")).mockResolvedValueOnce(rulesOf("magpie"));
  const { games } = await app.importGames(file);
  expect(games.map(({ rules }) => rules)).toEqual(["fetlar", "fetlar", "magpie"].map(rulesOf));
  expect(askRules.mock.calls.map(([game]) => game)).toEqual([1, 3]);
});

test.each([
  resigned,
  { winner: "defenders", reason: "timeout" },
  { winner: "draw", reason: "agreement" },
] as const)("a link carries the names and an ending by $reason", async (ending) => {
  const app = await open();
  const names = { attackers: "Þóra & Co, #1", defenders: "Computer, level 5" };
  const record = { rules: rulesOf("tablut"), moves: ["e3-d3"], names, ending };
  const read = await app.gameIn(parseRoute(new URL(app.shareLink(record, "Tablut")).hash).query);
  expect(read).toEqual(record);
  expect(playersNamed(read.names).defenders).toEqual(computer);
});

test("pasted text may be a link from any host or a position, and else is a record", async () => {
  const { pastedQuery } = await open();
  const link = "http://127.0.0.1:8235/#/open?rules=brandubh&moves=d2-c2";
  expect(await pastedQuery(link)).toEqual({ rules: "brandubh", moves: "d2-c2" });
  expect((await pastedQuery(` ${POSITION}\n`, "tablut"))?.rules).toMatch(
    new RegExp(`name:tablut.*start:${POSITION}`),
  );
  expect(await pastedQuery("d1-d3 f4-c4")).toBeUndefined();
});
