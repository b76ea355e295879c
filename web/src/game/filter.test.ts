import { expect, test } from "vitest";
import { newGame, twoPeople } from "../store/saved-game.ts";
import { chosenBy, type Facts, type GameFilter, NO_FILTER, playersIn } from "./filter.ts";
import { dayOf } from "./start.ts";

const GAMES: Facts[] = [
  { attackers: "Åsa", defenders: "Bo", winner: "attackers", day: "2025-03-01", family: "tablut 9" },
  { attackers: "Bo", defenders: "ÅSA ", winner: "attackers", day: "2025-12-31", family: "classic 11" },
  { attackers: "Åsa B", defenders: "Bo", winner: "draw", day: "2026", family: "classic 11" },
  { attackers: "Computer, level 1", defenders: "Di", solo: "defenders", day: "", family: "classic 11" },
];

test.each<[Partial<GameFilter>, number[]]>([
  [{}, [0, 1, 2, 3]],
  [{ player: "a\u030Asa" }, [0, 1]],
  [{ player: "ås" }, [0, 1, 2]],
  [{ player: "åsa", side: "defenders" }, [1]],
  [{ player: "åsa", result: "won" }, [0]],
  [{ player: "åsa", result: "lost" }, [1]],
  [{ side: "defenders" }, [3]],
  [{ result: "attackers", rules: "classic 11" }, [1]],
  [{ result: "unfinished" }, [3]],
  [{ from: "2025-12-31" }, [1, 2]],
  [{ from: "2026-05-01" }, [2]],
  [{ to: "2025-12-31" }, [0, 1]],
])("%j chooses the games %j", (wanted, numbers) => {
  expect(
    chosenBy({ ...NO_FILTER, ...wanted }, GAMES).flatMap((chosen, number) => (chosen ? number : [])),
  ).toEqual(numbers);
});

test("a player is offered once, however the name is written", () => {
  expect(playersIn(GAMES.slice(0, 2))).toEqual(["Bo", "Åsa"]);
});

test("an import that was stored without its day has that of its record", () => {
  expect(dayOf(newGame({ rules: "", players: twoPeople(), source: "[event:x]\n[date:2016.08.30]\n" }))).toBe(
    "2016-08-30",
  );
});
