// The app's entries in localStorage, as JSON. What storage will not take lasts until the page closes.
import { problemOf, problemSignal } from "./problem.ts";

const PREFIX = "tafl.";

const problem = problemSignal();
const unsaved = new Map<string, string>();
const listeners = new Map<string, () => void>();

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) listeners.get(key.slice(PREFIX.length))?.();
});

/** Calls the entry's one listener whenever it changes, in this tab or another. */
export function watchLocal(name: string, listener: () => void): void {
  listeners.set(name, listener);
}

/** Null where there is none, or none that can be read. */
export function readLocal(name: string): unknown {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function writeLocal(name: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    if (unsaved.size === 0) problem.value = undefined;
  } catch (error) {
    unsaved.set(name, text);
    problem.value = problemOf(error);
  }
  listeners.get(name)?.();
  return !unsaved.has(name);
}

export function removeLocal(name: string): void {
  unsaved.delete(name);
  if (localNames().includes(name)) localStorage.removeItem(PREFIX + name);
}

export function localNames(): string[] {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}
