// One player's network: a relay on loopback that a test can break.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** `deaf` lets requests through and loses every answer. */
type Condition = "up" | "down" | "deaf";

export interface Relay {
  url: string;
  /** Every change but to `deaf` also breaks the connections that are open. */
  set(condition: Condition): void;
  close(): void;
}

export async function startRelay(port: number): Promise<Relay> {
  const open = new Set<Socket>();
  let condition: Condition = "up";
  const relay = createServer((near) => {
    if (condition === "down") return void near.destroy();
    const far = connect(port, "127.0.0.1");
    near.pipe(far);
    far.on("data", (bytes) => condition === "up" && near.write(bytes));
    open.add(near);
    near.on("error", () => far.destroy()).on("close", () => open.delete(near) && far.destroy());
    far.on("error", () => near.destroy()).on("end", () => near.end());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  function set(next: Condition): void {
    condition = next;
    if (next !== "deaf") for (const socket of open) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    set,
    close() {
      set("down");
      relay.close();
    },
  };
}
