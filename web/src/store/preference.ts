// Small records kept in localStorage: settings, choices and progress.
import { type ReadonlySignal, signal } from "@preact/signals";
import { readLocal, watchLocal, writeLocal } from "./local.ts";

export interface Preference<Value> extends Pick<ReadonlySignal<Value>, "value" | "peek"> {
  update(changes: Partial<Value>): void;
}

/** The stored fields that have the type of their default; the default for the others. */
export function readPreference<Value extends object>(
  entry: unknown,
  version: number,
  defaults: Value,
): Value {
  const stored = entry as Record<string, unknown> | null;
  if (stored?.version !== version) return defaults;
  const fits = (value: unknown, model: unknown) =>
    (value as object | null)?.constructor === (model as object).constructor;
  const fields = Object.entries(defaults).map(([key, model]) => [
    key,
    fits(stored[key], model) ? stored[key] : model,
  ]);
  return Object.fromEntries(fields);
}

/** A reactive record that outlives the page and follows other tabs. No default may be null or undefined. */
export function preference<Value extends object>(
  name: string,
  version: number,
  defaults: Value,
): Preference<Value> {
  const read = (): Value => readPreference(readLocal(name), version, defaults);
  const state = signal(read());
  watchLocal(name, () => {
    state.value = read();
  });
  return {
    get value() {
      return state.value;
    },
    peek: () => state.peek(),
    update(changes) {
      // Fields that have no default here are kept: they may be waiting for their migration.
      const stored = readLocal(name) as { version?: unknown } | null;
      writeLocal(name, { ...(stored?.version === version && stored), version, ...read(), ...changes });
    },
  };
}
