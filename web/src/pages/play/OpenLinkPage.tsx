import { navigate, type Route } from "../../app/router.ts";
import { gameIn } from "../../game/links.ts";
import { playersNamed } from "../../game/names.ts";
import { gameHref, startGame } from "../../game/start.ts";
import { games } from "../../store/games.ts";
import { newGame, type SavedGame } from "../../store/saved-game.ts";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

const LONGEST_TITLE = 60;

const contentOf = ({ rules, title, moves, undone, players, ending, clock, match }: SavedGame): string =>
  JSON.stringify([
    rules,
    title,
    moves,
    undone,
    players,
    ending?.winner,
    ending?.reason || null,
    clock,
    match,
  ]);

async function openLink(query: URLSearchParams, signal: AbortSignal): Promise<void> {
  const { names, ...line } = await gameIn(query);
  const game = newGame({
    ...line,
    title: query.get("title")?.slice(0, LONGEST_TITLE) || undefined,
    players: playersNamed(names),
  });
  const content = contentOf(game);
  const twin = (await games.list()).find((held) => contentOf(held) === content);
  signal.throwIfAborted();
  if (twin) navigate(gameHref(twin.id), { replace: true });
  else await startGame(game, { replace: true });
}

/** Turns a shared link into a game of this browser's own, unless the very same is there. */
export function OpenLinkPage({ route }: { route: Route }) {
  const { error } = useAsync((signal) => openLink(route.query, signal), [route]);
  return error ? <Problem title={t.share.badLink} error={error} /> : null;
}
