import { useEffect, useRef, useState } from "preact/hooks";

export interface Job<State> {
  /** The latest that the work has reported. It stays when the work is stopped. */
  state?: State;
  status: "idle" | "running" | "done" | "stopped";
  error?: unknown;
  start(work: (signal: AbortSignal, report: (state: State) => void) => Promise<unknown>): void;
  stop(): void;
  reset(): void;
}

/** Long work with progress. Starting again, or leaving the page, stops it. */
export function useJob<State>(): Job<State> {
  const [shown, setShown] = useState<Pick<Job<State>, "state" | "status" | "error">>({ status: "idle" });
  const running = useRef<AbortController>();
  const abort = () => running.current?.abort();
  useEffect(() => abort, []);

  const start: Job<State>["start"] = (work) => {
    abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const update = (changes: Partial<typeof shown>) =>
      signal.aborted || setShown((before) => ({ ...before, ...changes }));
    setShown({ status: "running" });
    work(signal, (state) => update({ state })).then(
      () => update({ status: "done" }),
      (error: unknown) => update({ status: "idle", error }),
    );
  };
  return {
    ...shown,
    start,
    stop() {
      abort();
      setShown((before) => ({ ...before, status: "stopped" }));
    },
    reset() {
      abort();
      setShown((before) => (before.status === "idle" && !before.error ? before : { status: "idle" }));
    },
  };
}
