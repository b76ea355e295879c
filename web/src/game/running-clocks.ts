// A closing page cannot wait for IndexedDB, so the time spent since a game's last save is noted in localStorage.
import type { Side } from "../board/types.ts";
import { preference } from "../store/preference.ts";
import type { SavedGame } from "../store/saved-game.ts";

type Note = { revision: number; leftMs: Record<Side, number> };

const notes = preference("running-clocks", 1, { games: {} as Record<string, Note | undefined> });

function setNote(id: string, note: Note | undefined): void {
  notes.update({ games: { ...notes.peek().games, [id]: note } });
}

export function noteClock({ id, revision, clock }: SavedGame): void {
  if (clock) setNote(id, { revision, leftMs: clock.leftMs });
}

/** Once a later save has made it needless. */
export function dropClockNote({ id, revision }: SavedGame): void {
  if ((notes.peek().games[id]?.revision ?? revision) < revision) setNote(id, undefined);
}

export function withNotedClock(game: SavedGame): SavedGame {
  const note = notes.peek().games[game.id];
  return game.clock && note?.revision === game.revision
    ? { ...game, clock: { ...game.clock, leftMs: note.leftMs } }
    : game;
}
