import { noteWork } from "../../store/eviction.ts";
import { preference } from "../../store/preference.ts";

export const progress = preference<{ done: string[] }>("lessons", 1, { done: [] });

export const isDone = (id: string): boolean => progress.value.done.includes(id);

export function markDone(id: string): void {
  if (isDone(id)) return;
  progress.update({ done: [...progress.peek().done, id] });
  noteWork();
}
