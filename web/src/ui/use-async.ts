import { useLayoutEffect, useState } from "preact/hooks";

export interface Async<Value> {
  /** The latest answer. It stays while the next is awaited, and after an error, so that pages do not flicker. */
  value?: Value;
  error?: unknown;
  pending: boolean;
}

/** Runs `work` whenever `inputs` change. The signal aborts when its answer is no longer wanted. */
export function useAsync<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Async<Value> {
  const [state, setState] = useState<Async<Value>>({ pending: true });
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setState((before) => (before.pending ? before : { ...before, pending: true }));
    work(signal).then(
      (value) => signal.aborted || setState({ value, pending: false }),
      (error: unknown) => signal.aborted || setState(({ value }) => ({ value, error, pending: false })),
    );
    return () => controller.abort();
  }, inputs);
  return state;
}
