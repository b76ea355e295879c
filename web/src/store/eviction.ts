// A browser may delete a site's data: Safari after a week without a visit, the others when the disk fills.
import { signal } from "@preact/signals";
import { count, preference } from "./preference.ts";

/** Whether the browser has promised to keep the data. Undefined until it has said. */
export const persistent = signal<boolean | undefined>(undefined);

/** The times are 0 for never. `changes` counts those since the last backup. */
export const backupLog = preference("backup", 1, { made: count(0), changes: count(0), reminded: count(0) });

/** About half a game: a newcomer's first moves are left in peace. */
export const CHANGES_WORTH_A_NOTICE = 20;

let asked = false;

/** Over plain HTTP there is no storage manager, and so no promise. */
async function learn(question: "persisted" | "persist"): Promise<void> {
  const granted = await globalThis.navigator?.storage?.[question]?.().catch(() => false);
  persistent.value = Boolean(granted) || persistent.peek() === true;
}

export const checkPersistence = (): Promise<void> => learn("persisted");

/** Once a visit, since Firefox puts the question to the user. */
export function askToPersist(): void {
  if (!asked) void learn("persist");
  asked = true;
}

/** Every store calls this when it takes in something that the user would miss. */
export function noteWork(changes = 1): void {
  backupLog.update({ changes: backupLog.peek().changes + changes });
  askToPersist();
}
