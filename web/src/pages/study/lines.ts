// How the study pages come by a game, name it, and hand it on.
import { href, type Route } from "../../app/router.ts";
import { opponent, type Side } from "../../board/types.ts";
import type { GameRecord, Line } from "../../core/protocol.ts";
import { gameIn } from "../../game/links.ts";
import { recordOf, startGame } from "../../game/start.ts";
import { presetOf } from "../../rules/choice.ts";
import { games } from "../../store/games.ts";
import { newGame, type Player, person } from "../../store/saved-game.ts";
import { t } from "../../words/index.ts";

const SPARRING_LEVEL = 6;

export function lineHref(
  page: "review" | "analysis",
  { rules, moves }: Line,
  more: Record<string, string | undefined> = {},
): string {
  return href(page, { rules: presetOf(rules)?.name ?? rules, moves: moves.join(","), ...more });
}

/** The game that a route names, by a saved game's id or in its query. Nothing if it names none. */
export async function gameAt({ path: [id], query }: Route): Promise<GameRecord | undefined> {
  if (id) {
    const saved = await games.load(id);
    if (!saved) throw new Error(t.study.noSuchGame);
    return recordOf(saved);
  }
  return query.has("rules") || query.has("moves") ? gameIn(query) : undefined;
}

/** Goes to a new game against the computer, from the end of a line. */
export function playOn({ rules, moves }: Line, side: Side): Promise<void> {
  const computer: Player = { kind: "computer", level: SPARRING_LEVEL };
  const players = { [side]: person(), [opponent(side)]: computer } as Record<Side, Player>;
  return startGame(newGame({ rules, moves, players }));
}
