// Nets are large, so they are fetched only when the core asks for those of a board size.
import type { Instance } from "./instance.ts";
import type { Answer } from "./protocol.ts";

const FILES = import.meta.glob<string>("../../../nets/*.nnue", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The first number in a net's file name is its board size. */
const sizeOf = (path: string): number => Number(path.split("/").at(-1)?.match(/\d+/)?.[0]);

export type NetLoader = (net: { path: string; url: string }) => Promise<Uint8Array>;

const wantedSize = (answer: Answer): number | undefined =>
  "result" in answer ? (answer.result as { netsWanted?: number }).netsWanted : undefined;

/** Asks until the core has the nets it wants. Where one cannot be had, the hand-written evaluation plays. */
export async function withNets(instance: Instance, load: NetLoader, ask: () => Answer): Promise<Answer> {
  for (;;) {
    const answer = ask();
    const size = wantedSize(answer);
    if (size === undefined) return answer;
    instance.call("net", { size });
    for (const [path, url] of Object.entries(FILES).filter(([file]) => sizeOf(file) === size)) {
      const added = instance.call("net", { size }, await load({ path, url }).catch(() => undefined));
      if ("error" in added) console.warn(`${path}: ${added.error}`);
    }
  }
}
