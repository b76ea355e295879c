// Small values kept in localStorage. Losing one costs little, so a blocked store leaves them in memory.
import { type ReadonlySignal, signal } from "@preact/signals";

export interface Preference<Value> extends Pick<ReadonlySignal<Value>, "value" | "peek"> {
  update(changes: Partial<Value>): void;
}

/** The stored fields that have the type of their default; the default for the others. */
export function readPreference<Value extends object>(
  text: string | null,
  version: number,
  defaults: Value,
): Value {
  try {
    const stored = JSON.parse(text ?? "null");
    if (stored?.version !== version) return defaults;
    const fits = (value: unknown, model: unknown) =>
      (value as object | null)?.constructor === (model as object).constructor;
    const fields = Object.entries(defaults).map(([key, model]) => [
      key,
      fits(stored[key], model) ? stored[key] : model,
    ]);
    return Object.fromEntries(fields);
  } catch {
    return defaults;
  }
}

/** A reactive record that outlives the page and follows other tabs. No default may be null or undefined. */
export function preference<Value extends object>(
  name: string,
  version: number,
  defaults: Value,
): Preference<Value> {
  const key = `tafl.${name}`;
  const read = (): Value => {
    try {
      return readPreference(localStorage.getItem(key), version, defaults);
    } catch {
      return defaults;
    }
  };
  const state = signal(read());
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key) state.value = read();
  });
  return {
    get value() {
      return state.value;
    },
    peek: () => state.peek(),
    update(changes) {
      state.value = { ...state.peek(), ...changes };
      try {
        localStorage.setItem(key, JSON.stringify({ version, ...state.peek() }));
      } catch {
        // The game store tells the user that storage is blocked or full.
      }
    },
  };
}
