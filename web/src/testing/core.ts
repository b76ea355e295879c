// The real WebAssembly core, run in the test's own thread.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import presets from "@built/presets.json";
import { coreDir } from "../../tools/paths.ts";
import type { CoreClient } from "../core/client.ts";
import { instantiate } from "../core/instance.ts";
import { type NetLoader, withNets } from "../core/nets.ts";

const readNet: NetLoader = async ({ path }) => readFileSync(new URL(path, import.meta.url));
const instance = await instantiate(await WebAssembly.compile(readFileSync(join(coreDir, "tafl.wasm"))));

export const core: Pick<CoreClient, "call"> = {
  async call(method, params, options) {
    const answer = await withNets(instance, readNet, () => instance.call(method, params, options?.bytes));
    if ("error" in answer) throw new Error(answer.error);
    return answer.result as never;
  },
};

export function rulesOf(preset: string): string {
  const found = presets.find(({ name }) => name === preset);
  if (!found) throw new Error(`There is no preset ${preset}`);
  return found.rules;
}
