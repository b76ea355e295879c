import { useEffect, useState } from "preact/hooks";
import { engine } from "../../../core/index.ts";
import type { Line } from "../../../core/protocol.ts";
import type { Analysis } from "../../../core/study-protocol.ts";
import { keyOf } from "../use-line-board.tsx";

/** Stopping a search replaces its worker, so none is begun while the user is still stepping through moves. */
const SETTLE_MS = 150;

/** The engine's view of the end of a line. While `isCurrent` is false it is still that of the position before. */
export function useLiveAnalysis(line: Line, wanted: boolean) {
  const key = keyOf(line);
  const [latest, setLatest] = useState<{ key: string; analysis?: Analysis; error?: unknown }>();
  useEffect(() => {
    if (!wanted) return;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (analysis: Analysis) => setLatest({ key, analysis });
    const search = () =>
      engine
        .call("analyse", line, { signal, onProgress })
        .then(onProgress, (error: unknown) => signal.aborted || setLatest({ key, error }));
    const timer = setTimeout(search, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, wanted]);
  return { ...latest, isCurrent: latest?.key === key };
}
