import { useEffect, useState } from "preact/hooks";
import { type Facts, factsOf } from "../../game/filter.ts";
import { games } from "../../store/games.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { useAsync } from "../../ui/use-async.ts";

/** Every saved game, the latest first, and what a filter asks of each. It follows other tabs. */
export function useGames(): { list: SavedGame[]; facts: Facts[] } | undefined {
  const [changes, setChanges] = useState(0);
  useEffect(() => games.watch(() => setChanges((count) => count + 1)), []);
  return useAsync(async () => {
    const list = await games.list();
    return { list, facts: factsOf(list) };
  }, [changes]).value;
}
