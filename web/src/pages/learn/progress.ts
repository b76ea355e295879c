import * as v from "valibot";
import { noteWork } from "../../store/eviction.ts";
import { listOf, preference } from "../../store/preference.ts";

export const progress = preference("lessons", 1, { done: listOf(v.string()) });

export const isDone = (id: string): boolean => progress.value.done.includes(id);

export function markDone(id: string): void {
  if (isDone(id)) return;
  progress.update({ done: [...progress.peek().done, id] });
  noteWork();
}
