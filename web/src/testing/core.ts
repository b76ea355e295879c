// The real WebAssembly core, run in the test's own thread.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import presets from "@built/presets.json";
import { coreDir } from "../../tools/paths.ts";
import type { CoreClient } from "../core/client.ts";
import { instantiate } from "../core/instance.ts";
import { type NetLoader, withNet } from "../core/nets.ts";
import { whyRefused } from "../words/index.ts";

const readNet: NetLoader = async () => readFileSync(new URL("../../../nets/tafl.nnue", import.meta.url));

async function coreOf(file: string): Promise<Pick<CoreClient, "call">> {
  let onProgress: ((progress: never) => void) | undefined;
  const module = await WebAssembly.compile(readFileSync(join(coreDir, file)));
  const instance = await instantiate(module, { onProgress: (progress) => onProgress?.(progress as never) });
  return {
    async call(method, params, options) {
      const answer = await withNet(instance, readNet, () => {
        onProgress = options?.onProgress;
        return instance.call(method, params, options?.bytes);
      });
      if (!answer) throw new Error("The net cannot be read");
      if ("error" in answer) throw new Error(whyRefused(answer), { cause: answer.error });
      return answer.result as never;
    },
  };
}

export const core = await coreOf("tafl.wasm");
export const referee = await coreOf("referee.wasm");

export function rulesOf(preset: string): string {
  const found = presets.find(({ name }) => name === preset);
  if (!found) throw new Error(`There is no preset ${preset}`);
  return found.rules;
}
