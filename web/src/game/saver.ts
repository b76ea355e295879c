import type { GameStore } from "../store/game-store.ts";
import { newId, type SavedGame } from "../store/saved-game.ts";

/** If another tab saved first, a person's change goes on as a copy (`fork`) and the table's own gives way (`yield`). */
export type OnConflict = "fork" | "yield";

export interface SaverServices {
  store: GameStore;
  /** Another tab had changed the game, so this tab's version goes on under a new id. */
  onForked(): void;
}

/** Saves a change. Gives the game to go on with, and whether that is the other tab's. */
export async function saveChange(
  { store, onForked }: SaverServices,
  game: SavedGame,
  onConflict: OnConflict,
) {
  const saved = await store.save(game);
  if (!saved.conflict || onConflict === "yield")
    return { game: saved.game, isTheirs: Boolean(saved.conflict) };
  const copy = await store.save({ ...game, id: newId(), revision: 0 });
  onForked();
  return { game: copy.game, isTheirs: false };
}
