// Starts the `tafl serve` that every browser test talks to.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { startServer } from "../../tools/tafl-server.ts";

declare module "vitest" {
  interface ProvidedContext {
    url: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const data = await mkdtemp(join(tmpdir(), "tafl-e2e-"));
  const server = await startServer(data);
  project.provide("url", server.url);
  return async () => {
    await server.stop();
    await rm(data, { recursive: true });
  };
}
