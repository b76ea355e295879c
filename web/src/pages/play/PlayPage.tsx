import { useLayoutEffect } from "preact/hooks";
import { type Route, renameRoute } from "../../app/router.ts";
import { engine, referee } from "../../core/index.ts";
import { isOnlyOffered } from "../../game/changes.ts";
import { FIRST_LEVEL } from "../../game/matching.ts";
import { gameHref, levelled } from "../../game/start.ts";
import { Table } from "../../game/table.ts";
import { DEFAULT_CHOICE, resolveRules } from "../../rules/choice.ts";
import { games } from "../../store/games.ts";
import { newGame, person, type SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { notify } from "../../ui/notices.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { GameScreen } from "./GameScreen.tsx";

const COMPUTER_PACE_MS = 550;
const CLOCK_NOTE_MS = 500;

/** Made beforehand, so that a first visit need not wait for the engine. */
const FIRST_OPENING = "h11-h9";

/** A newcomer's game: the default rules, and the king, whose side beginners find the easier. */
async function firstGame(): Promise<SavedGame> {
  const { rules } = await resolveRules(DEFAULT_CHOICE);
  const attackers = { kind: "computer", level: FIRST_LEVEL, matched: true } as const;
  return levelled(newGame({ rules, moves: [FIRST_OPENING], players: { attackers, defenders: person() } }));
}

async function findGame(id: string | undefined): Promise<SavedGame> {
  const game = await games.load(id ?? settings.peek().lastGame);
  if (!game && id) throw new Error(t.play.missing);
  return game ?? firstGame();
}

async function openTable(id: string | undefined, signal: AbortSignal): Promise<Table> {
  const [game] = await Promise.all([findGame(id), referee.ready()]);
  const onForked = () => notify(t.play.forked);
  const table = await Table.open(game, { referee, engine, store: games, paceMs: COMPUTER_PACE_MS, onForked });
  const followVisibility = () => table.setPresent(!document.hidden);
  if (signal.aborted) void table.close();
  else if (document.hidden) void followVisibility();
  document.addEventListener("visibilitychange", followVisibility, { signal });
  addEventListener("pagehide", () => table.noteTime(), { signal });
  // For a second tab, and for a page that is killed without a word.
  const noting = setInterval(
    () => (signal.aborted ? clearInterval(noting) : table.noteTime()),
    CLOCK_NOTE_MS,
  );
  signal.addEventListener("abort", () => table.close());
  return table;
}

export function PlayPage({ route }: { route: Route }) {
  const { value: table, error, pending } = useAsync((signal) => openTable(route.path[0], signal), [route]);
  const game = table?.state.value.game;
  // Once the game exists in the store, the address names it: each tab then reloads into its own game.
  const kept = game && !isOnlyOffered(game) ? game.id : undefined;
  // Before the move is painted, or a quick reload would open another game.
  useLayoutEffect(() => {
    if (!kept) return;
    settings.update({ lastGame: kept });
    renameRoute(route, gameHref(kept));
  }, [kept, table]);

  if (error) return <Problem title={t.play.cannotOpen} error={error} />;
  // The game that was left takes no more presses.
  return table && !pending ? <GameScreen key={table.state.peek().game.seed} table={table} /> : null;
}
