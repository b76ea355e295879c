import wasmUrl from "@built/tafl.wasm?url";
import { t } from "../strings/index.ts";
import { CoreClient } from "./client.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

async function fetchAndCompile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(t.core.notLoaded);
  // Not `compileStreaming`, which refuses the file where a host gives it the wrong media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Compiles once for all workers. A failed download is tried again at the next call. */
function compile(): Promise<WebAssembly.Module> {
  compiled ??= fetchAndCompile().catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/** A core with a worker of its own, which starts at the first call. */
export function createCore(): CoreClient {
  return new CoreClient(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    compile,
  );
}

/** For questions about the rules, which are answered at once. */
export const referee = createCore();

/** For searches, so that they never keep the referee waiting. */
export const engine = createCore();
