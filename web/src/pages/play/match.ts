import { navigate } from "../../app/router.ts";
import type { Side } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import type { MatchScore } from "../../core/protocol.ts";
import { nextGame } from "../../game/changes.ts";
import { gameHref, startGame } from "../../game/start.ts";
import type { Table } from "../../game/table.ts";
import { games } from "../../store/games.ts";
import type { SavedGame } from "../../store/saved-game.ts";

export interface Standing extends Omit<MatchScore, "points" | "winner"> {
  points: Record<Side, number>;
  winner?: Side;
}

/** The match's score, by the sides that the players have in this game. */
export async function standingOf({ match, rules, ending, moves }: SavedGame): Promise<Standing | undefined> {
  if (!match) return undefined;
  const played = [match.first, ending && { moves, ending }].flatMap((game) =>
    game ? { ...game, rules } : [],
  );
  const score = await referee.call("match", { games: played, tieBreak: match.tieBreak });
  const sides: [Side, Side] = match.first ? ["defenders", "attackers"] : ["attackers", "defenders"];
  return {
    ...score,
    points: { [sides[0]]: score.points[0], [sides[1]]: score.points[1] } as Record<Side, number>,
    winner: score.winner === undefined ? undefined : sides[score.winner],
  };
}

/** Goes to the return game of a match, starting it if need be, or starts a rematch. */
export async function playNext(table: Table): Promise<void> {
  const { game } = table.state.peek();
  const begun = game.match?.next && (await games.load(game.match.next));
  if (begun) return navigate(gameHref(begun.id));
  const next = nextGame(game);
  if (next.match?.first) await table.linkReturnGame(next.id);
  await startGame(next);
}
