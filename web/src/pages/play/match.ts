import { navigate } from "../../app/router.ts";
import { referee } from "../../core/index.ts";
import type { MatchState } from "../../core/protocol.ts";
import { nextGame } from "../../game/changes.ts";
import { gameHref, startGame } from "../../game/start.ts";
import type { Table } from "../../game/table.ts";
import { games } from "../../store/games.ts";
import type { SavedGame } from "../../store/saved-game.ts";

/** The other game of the match, as it is now. A copy of a game belongs to no match but its own. */
async function partnerOf({ id, match }: SavedGame): Promise<SavedGame | undefined> {
  if (match?.first) return games.load(match.first.id);
  const next = match?.next ? await games.load(match.next) : undefined;
  return next?.match?.first?.id === id ? next : undefined;
}

export async function matchOf(game: SavedGame): Promise<MatchState | undefined> {
  const { match, rules } = game;
  if (!match) return undefined;
  const partner = await partnerOf(game);
  const both = match.first ? [partner ?? match.first, game] : [game, partner];
  const played = both.flatMap((one) => (one ? { rules, moves: one.moves, ending: one.ending } : []));
  return referee.call("match", { games: played, game: match.first ? 2 : 1, tieBreak: match.tieBreak });
}

/** Goes to the return game of a match, starting it if need be, or starts a rematch. */
export async function playNext(table: Table): Promise<void> {
  const { game } = table.state.peek();
  const begun = !game.match?.first && (await partnerOf(game));
  if (begun) return navigate(gameHref(begun.id));
  const next = nextGame(game);
  if (next.match?.first) await table.linkReturnGame(next.id);
  await startGame(next);
}
