import { expect, test } from "vitest";
import { SIDES, type Side } from "../board/types.ts";
import { newGame, person, type SavedGame } from "../store/saved-game.ts";
import { rulesOf } from "../testing/core.ts";
import { matchedGames, meanOf } from "../testing/simulation.ts";
import { branchOf, nextGame } from "./changes.ts";
import { matchedSeat, withMatchedLevel } from "./matching.ts";
import { playersNamed, recordedName } from "./names.ts";

function played(level: number, winner?: Side | "draw", name = "Ann", rules = "one"): SavedGame {
  const players = { attackers: { kind: "computer", level, matched: true } as const, defenders: person(name) };
  return newGame({ rules, players, ending: winner && { winner, reason: null } });
}
const levelAfter = (game: SavedGame, ...latestFirst: SavedGame[]) =>
  matchedSeat(withMatchedLevel(game, latestFirst))?.level;

test("the level follows one person's finished games with one side", () => {
  const won = played(1, "defenders");
  expect(levelAfter(played(0))).toBe(1);
  expect(levelAfter(played(0, undefined, "ANN"), played(5), won)).toBe(2);
  expect(levelAfter(played(0), played(2, "attackers"), won)).toBe(1.5);
  expect(levelAfter(played(0), played(2, "draw"), won)).toBe(2);
  expect(levelAfter(played(0), played(0.1, "attackers"))).toBe(0);
  expect(levelAfter(played(0, undefined, "Bo"), won)).toBe(1);
  expect(levelAfter(played(0), played(1, "defenders"), played(5, "defenders"))).toBe(6);
  expect(levelAfter(nextGame(won), won)).toBe(1);
  expect(levelAfter(played(0, undefined, "Ann", "other"), played(4, "defenders"))).toBe(4);
  expect(matchedSeat(branchOf(won, 0))).toBeUndefined();
});

test("a level between two is still the computer in a record", () => {
  const computer = { kind: "computer", level: 0.4 } as const;
  expect(playersNamed({ attackers: recordedName(computer), defenders: "" }).attackers).toEqual(computer);
});

test("a rematch at a handicap keeps the sides", () => {
  const game = { ...played(1), handicap: { side: "attackers", men: 4 } as const };
  expect(nextGame(game)).toMatchObject({ players: game.players, handicap: game.handicap });
});

test.each(SIDES)(
  "simulated %s settle at 40 to 60%%, the stronger at a higher level",
  async (side) => {
    const levels: number[] = [];
    for (const player of ["beginner", 3] as const) {
      const settled = (await matchedGames(rulesOf("brandubh"), player, side, 45)).slice(5);
      expect(Math.abs(meanOf(settled, "score") - 0.5)).toBeLessThanOrEqual(0.1);
      levels.push(meanOf(settled, "level"));
    }
    expect(levels[1]).toBeGreaterThan((levels[0] ?? 0) + 1);
  },
  60_000,
);
