// The run in hand. It has a worker of its own and goes on while the user is on other pages.
import { signal } from "@preact/signals";
import { createCore } from "../../../core/index.ts";
import type { BalancePlan, BalanceState } from "../../../core/study-protocol.ts";
import { stamp } from "../../../store/folder.ts";
import { type BalanceRun, balanceRuns } from "../../../store/work.ts";

const player = createCore();

/** `run` is there from its first report. */
export const running = signal<{ stop(): void; run?: BalanceRun } | undefined>(undefined);
export const failure = signal<unknown>(undefined);

/** Each run is stored as one of its own from its first report, so none replaces another. */
export async function startRun(plan: Promise<BalancePlan>): Promise<void> {
  const controller = new AbortController();
  const stop = () => controller.abort();
  const { id } = stamp();
  let saved: Promise<unknown> | undefined;
  function onProgress({ rows, inHeats, done, total }: BalanceState): void {
    const run = { ...stamp(id), rows, inHeats, progress: { done, total } };
    running.value = { stop, run };
    saved = balanceRuns.put(run);
  }
  failure.value = undefined;
  running.value = { stop };
  try {
    onProgress(await player.call("balance", await plan, { signal: controller.signal, onProgress }));
  } catch (error) {
    if (!controller.signal.aborted) failure.value = error;
  }
  await saved;
  running.value = undefined;
}
