import { expect, test } from "vitest";
import { branchOf, nextGame } from "../../game/changes.ts";
import { matchText } from "../../game/commentary.ts";
import { newGame, twoPeople } from "../../store/saved-game.ts";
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
  const [{ matchOf }, { deleteGames }] = [await import("./match.ts"), await import("../../game/many.ts")];
  const second = { ...nextGame(first), ending: wonBy("defenders") };
  let { game } = await games.save({ ...first, match: { tieBreak: false, next: second.id } });
  await games.save(second);
  const standing = async () => matchOf((await games.load(second.id)) ?? second);
  expect(await standing()).toMatchObject({ wins: { attackers: 0, defenders: 2 }, result: "defenders" });

  ({ game } = await games.save({ ...game, ending: undefined }));
  expect(await standing()).toMatchObject({ wins: { attackers: 0, defenders: 1 }, result: null });
  ({ game } = await games.save({ ...game, ending: wonBy("defenders") }));
  const level = { wins: { attackers: 1, defenders: 1 }, result: "tie" };
  expect([await standing(), await matchOf(game)]).toMatchObject([level, level]);
  await deleteGames([game]);
  expect(await standing()).toMatchObject(level);
});

test("a match has one return game, however often it is asked for", () => {
  expect(nextGame(first).id).toBe(nextGame(first).id);
});

test("playing on from an earlier position keeps the time control", () => {
  expect(branchOf(first, 0).clock).toMatchObject(time);
});

test("a tied match is given a score only if that is level", () => {
  const tie = { game: 2, result: "tie", tie_break: false, decided_by_tie_break: false } as const;
  const text = (defenders: number) =>
    matchText({ ...tie, wins: { attackers: 1, defenders } }, undefined, () => "");
  expect(text(1)).toContain("1–1");
  expect(text(0)).toMatch(/^A win and a draw\D+$/);
});
