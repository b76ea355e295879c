import { useEffect, useRef, useState } from "preact/hooks";
import { referee } from "../../../core/index.ts";
import { broughtFile, writtenFile } from "../../../game/record-file.ts";
import { recordOf } from "../../../game/start.ts";
import { games } from "../../../store/games.ts";
import { useItems } from "../../../store/use-kept.ts";
import { type Archive, archives } from "../../../store/work.ts";
import { useJob } from "../../../ui/use-job.ts";
import { t } from "../../../words/index.ts";
import { archiveOf, editionOf, faultsOf, indexArchives, isShelved, welcome } from "./shelf.ts";

const LARGEST_ARCHIVE_MB = 256;

/** One id, so that the user's games replace themselves. */
const MY_GAMES = "my-games";

async function myGames(): Promise<Archive> {
  const played = (await games.list()).filter(({ moves }) => moves.length > 0);
  if (played.length === 0) throw new Error(t.puzzles.noGames);
  const { text } = await referee.call("write", { games: played.map(recordOf) });
  return { ...(await archiveOf(t.openings.mine, writtenFile(text))), id: MY_GAMES };
}

/** Keeps the index in step with the stored archives. `onLoaded` gets the rules of the games just loaded. */
export function useArchives(onLoaded: (rules: string) => void) {
  const stored = useItems(archives);
  const indexing = useJob<never>();
  const [error, setError] = useState<unknown>();
  const awaited = useRef<Archive>();

  const index = () =>
    indexing.start(async (stop) => {
      await indexArchives([...(stored ?? [])].reverse(), stop);
      const { id, updated = 0 } = awaited.current ?? {};
      // An answer to a question makes a later edition of it.
      const loaded = stored?.find((archive) => archive.id === id && archive.updated >= updated);
      if (!loaded || !isShelved(loaded)) return;
      awaited.current = undefined;
      const home = await welcome(loaded);
      if (home) onLoaded(home);
    });
  useEffect(() => {
    if (stored) index();
  }, [stored?.map(editionOf).join()]);

  async function add(coming: Promise<Archive>[]): Promise<void> {
    setError(undefined);
    try {
      const loaded = await Promise.all(coming);
      awaited.current = loaded.at(-1);
      await archives.put(...loaded);
    } catch (failure) {
      setError(failure);
    }
  }

  return {
    indexing,
    index,
    error: error ?? indexing.error ?? faultsOf(stored ?? []).join(" "),
    addFiles: (files: readonly File[], playedUnder: string) =>
      add(
        files.map(async (file) =>
          archiveOf(file.name, await broughtFile(file, playedUnder, LARGEST_ARCHIVE_MB)),
        ),
      ),
    addMyGames: () => add([myGames()]),
  };
}
