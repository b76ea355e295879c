// Why work is not being stored, for the banner.
import { computed, type Signal, signal } from "@preact/signals";

export type StoreProblem = "full" | "blocked" | "newer";

const watched = signal<Signal<StoreProblem | undefined>[]>([]);

/** The first problem of any store. */
export const storeProblem = computed(() => watched.value.map(({ value }) => value).find(Boolean));

/** One store's own problem, which `storeProblem` follows. */
export function problemSignal(): Signal<StoreProblem | undefined> {
  const problem = signal<StoreProblem | undefined>(undefined);
  watched.value = [...watched.peek(), problem];
  return problem;
}

export function problemOf(error: unknown): StoreProblem {
  const name = (error as DOMException | undefined)?.name;
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "blocked";
}
