import * as v from "valibot";
import { bySide } from "../core/protocol.ts";
import { preference } from "../store/preference.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { type Running, timeLeft } from "./clock.ts";

const noteShape = v.object({ revision: v.number(), leftMs: bySide(v.number()) });
type Note = v.InferOutput<typeof noteShape>;

const notes = preference("running-clocks", 1, {
  games: v.fallback(v.record(v.string(), v.optional(noteShape)), {}),
});

function setNote(id: string, note: Note | undefined): void {
  notes.update({ games: { ...notes.peek().games, [id]: note } });
}

export function noteClock({ id, revision, clock }: SavedGame, running: Running | undefined): void {
  if (!clock || !running) return;
  setNote(id, {
    revision,
    leftMs: { ...clock.leftMs, [running.side]: timeLeft(clock, running.side, running) },
  });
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
