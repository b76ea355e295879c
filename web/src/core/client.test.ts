import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CoreClient } from "./client.ts";
import type { FromWorker, ToWorker } from "./methods.ts";

class FakeWorker {
  onmessage?: (event: { data: FromWorker }) => void;
  onerror?: (event: { message: string }) => void;
  asked: string[] = [];
  terminated = false;

  postMessage(message: ToWorker): void {
    if ("method" in message) this.asked.push(message.method);
  }
  terminate(): void {
    this.terminated = true;
  }
  async say(data: FromWorker): Promise<void> {
    this.onmessage?.({ data });
    await settle();
  }
}

const settle = () => vi.advanceTimersByTimeAsync(0);
const LINE = { rules: "", moves: [] };

let workers: FakeWorker[];
let client: CoreClient;

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  const spawn = () => workers[workers.push(new FakeWorker()) - 1] as unknown as Worker;
  client = new CoreClient(spawn, async () => ({}));
});
afterEach(() => vi.useRealTimers());

test("asks one thing at a time, passes on progress, and turns an error into a rejection", async () => {
  const onProgress = vi.fn();
  const first = client.call("read", { presets: [] }, { onProgress });
  const second = client.call("game", LINE).catch(String);
  await settle();
  expect(workers[0]?.asked).toEqual(["read"]);
  for (const message of [
    { progress: 3 },
    { result: "read" },
    { error: "", code: "invalid.no-king", args: {} },
  ])
    await workers[0]?.say(message);
  expect([await first, await second, onProgress.mock.calls]).toEqual([
    "read",
    "Error: The position has no king.",
    [[3]],
  ]);
});

test("aborting stops the worker, and the next request gets a new one", async () => {
  const controller = new AbortController();
  const aborted = client
    .call("hint", LINE, { signal: controller.signal })
    .catch((error: Error) => error.name);
  const next = client.call("game", LINE);
  await settle();
  controller.abort();
  await settle();
  await workers[0]?.say({ result: "late" });
  await workers[1]?.say({ result: "fresh" });
  expect([await aborted, await next, workers[0]?.terminated]).toEqual(["AbortError", "fresh", true]);
});

test("a worker that falls silent is replaced and asked again, but not while its heart beats", async () => {
  const answer = client.call("hint", LINE);
  await vi.advanceTimersByTimeAsync(15_000);
  await workers[0]?.say({ alive: true });
  await vi.advanceTimersByTimeAsync(15_000);
  expect(workers).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(15_000);
  await workers[1]?.say({ result: "again" });
  expect(await answer).toBe("again");
});

test("a request that kills every worker fails with the cause", async () => {
  const answer = client.call("hint", LINE).catch(String);
  await settle();
  for (const index of [0, 1, 2]) await workers[index]?.say({ crashed: "unreachable" });
  expect(await answer).toContain("unreachable");
  expect(workers).toHaveLength(3);
});
