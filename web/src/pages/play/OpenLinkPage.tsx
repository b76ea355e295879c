import type { Route } from "../../app/router.ts";
import { referee } from "../../core/index.ts";
import { startGame } from "../../game/start.ts";
import { choiceOf, DEFAULT_CHOICE, resolveRules, titleOf } from "../../rules/choice.ts";
import { newGame, twoPeople } from "../../store/saved-game.ts";
import { t } from "../../strings/index.ts";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";

const LONGEST_TITLE = 60;

async function openLink(query: URLSearchParams, signal: AbortSignal): Promise<void> {
  const choice = choiceOf(query.get("rules") ?? DEFAULT_CHOICE.base);
  const { rules } = await resolveRules(choice);
  const given = (query.get("moves") ?? "").split(/[,\s]+/).filter(Boolean);
  const { plies, outcome } = await referee.call("game", { rules, moves: given }, { signal });
  const game = newGame({
    rules,
    moves: plies.map(({ move }) => move),
    title: query.get("title")?.slice(0, LONGEST_TITLE) || titleOf(choice),
    players: twoPeople(),
    ending: outcome && { winner: outcome.winner, reason: outcome.reason },
  });
  await startGame(game, { replace: true });
}

/** Turns a shared link into a game of this browser's own. */
export function OpenLinkPage({ route }: { route: Route }) {
  const { error } = useAsync((signal) => openLink(route.query, signal), [route]);
  return error ? <Problem title={t.share.badLink} error={error} /> : null;
}
