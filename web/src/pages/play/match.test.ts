import { expect, test } from "vitest";
import { branchOf, nextGame } from "../../game/changes.ts";
import { newGame, twoPeople } from "../../store/saved-game.ts";
import { t } from "../../strings/index.ts";
import { freshBrowser } from "../../testing/browser.ts";
import { rulesOf } from "../../testing/core.ts";

const wonBy = (winner: "attackers" | "defenders") => ({ winner, reason: "resignation" });
const time = { initialMs: 60_000, incrementMs: 2000 };
const first = newGame({
  ...{ rules: rulesOf("brandubh"), title: "", players: twoPeople(), moves: ["d2-c2"], time },
  ...{ match: { tieBreak: false }, ending: wonBy("attackers") },
});

test("a match's score follows its first game, through a change, a take-back and its deletion", async () => {
  const { games } = await freshBrowser();
  const [{ standingOf }, { deleteGame }] = [await import("./match.ts"), await import("../../game/start.ts")];
  const second = { ...nextGame(first), ending: wonBy("defenders") };
  let { game } = await games.save({ ...first, match: { tieBreak: false, next: second.id } });
  await games.save(second);
  const standing = async () => standingOf((await games.load(second.id)) ?? second);
  expect(await standing()).toMatchObject({ points: { attackers: 0, defenders: 2 }, winner: "defenders" });

  ({ game } = await games.save({ ...game, ending: undefined }));
  expect(await standing()).toMatchObject({ points: { attackers: 0, defenders: 1 }, finished: false });
  ({ game } = await games.save({ ...game, ending: wonBy("defenders") }));
  const level = { points: { attackers: 1, defenders: 1 }, finished: true, winner: undefined };
  expect([await standing(), await standingOf(game)]).toMatchObject([level, level]);
  await deleteGame(game);
  expect(await standing()).toMatchObject(level);
});

test("a match has one return game, however often it is asked for", () => {
  expect(nextGame(first).id).toBe(nextGame(first).id);
});

test("playing on from an earlier position keeps the time control", () => {
  expect(branchOf(first, 0).clock).toMatchObject(time);
});

test("a tied match is given a score only if that is level", () => {
  expect(t.play.matchTied([1, 1])).toContain("1–1");
  expect(t.play.matchTied([1, 0])).toMatch(/^A win and a draw\D+$/);
});
