// The net is large, so a worker loads it only when the core asks for it.
import url from "../../../nets/tafl.nnue?url";
import type { Instance } from "./instance.ts";
import type { Answer } from "./methods.ts";

export type NetLoader = (url: string) => Promise<Uint8Array>;

const wantsNet = (answer: Answer): boolean =>
  "result" in answer && (answer.result as { netWanted?: boolean }).netWanted === true;

/** Asks, and asks again with the net if the core wants it. Without the net there is no answer. */
export async function withNet(
  instance: Instance,
  load: NetLoader,
  ask: () => Answer,
): Promise<Answer | undefined> {
  const answer = ask();
  if (!wantsNet(answer)) return answer;
  const bytes = await load(url).catch(() => undefined);
  const taken = bytes && instance.call("net", {}, bytes);
  return taken && "result" in taken ? ask() : undefined;
}
