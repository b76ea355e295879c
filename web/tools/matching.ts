// Prints the table of docs/engine.md on "Match my strength": npm run matching -- [PRESET] [GAMES]
import "../src/testing/english.ts";
import { SIDES } from "../src/board/types.ts";
import { rulesOf } from "../src/testing/core.ts";
import { matchedGames, meanOf, type Simulated } from "../src/testing/simulation.ts";

const PLAYERS: Simulated[] = ["beginner", 1, 2, 4, 6];
/** The games in which the level is still being found. */
const FINDING = 5;

const [preset = "classic", games = "45"] = process.argv.slice(2);
for (const player of PLAYERS) {
  const cells: string[] = [];
  for (const side of SIDES) {
    const settled = (await matchedGames(rulesOf(preset), player, side, Number(games))).slice(FINDING);
    cells.push(
      `${Math.round(100 * meanOf(settled, "score"))}%`,
      `${settled[0]?.level}, ${meanOf(settled, "level").toFixed(1)}`,
    );
  }
  process.stdout.write(`| ${player} | ${cells.join(" | ")} |\n`);
}
