import { useState } from "preact/hooks";

/** State that belongs to this entry of the tab's history, so that Back and a reload find it again. */
export function useHistoryState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(history.state?.[name] ?? initial);
  function keep(next: Value): void {
    setValue(next);
    try {
      history.replaceState({ ...history.state, [name]: next }, "");
    } catch {
      // Safari refuses more than a hundred changes in a few seconds, as from a key that is held down.
    }
  }
  return [value, keep];
}
