import "./online.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { href } from "../app/router.ts";
import { t } from "../strings/index.ts";
import { Button } from "../ui/Button.tsx";
import { useAsync } from "../ui/use-async.ts";
import { findServer, insist } from "./api.ts";
import type { Health } from "./protocol.ts";

export const server = signal<Health | undefined>(undefined);
const unreachable = signal(false);

async function lookForServer(signal: AbortSignal): Promise<void> {
  if (server.peek()) return;
  server.value = await insist(findServer, signal, () => {
    unreachable.value = true;
  });
  unreachable.value = false;
}

/** Shows its children once a server has answered, and otherwise says why it cannot. */
export function WithServer({ children }: { children: ComponentChildren }) {
  const { pending } = useAsync(lookForServer, []);
  if (server.value) return <>{children}</>;
  if (pending && !unreachable.value) return null;
  const words = pending ? t.online.awaitingServer : t.online.noServer;
  return (
    <div class="page narrow">
      <h1>{words.title}</h1>
      <p role="status">{words.detail}</p>
      <div class="row">
        <Button look="primary" href={href("new")}>
          {t.online.playHere}
        </Button>
      </div>
    </div>
  );
}

export function ConnectionBanner({ connected }: { connected: boolean }) {
  return connected ? null : (
    <p class="banner connection" role="alert">
      {t.online.reconnecting}
    </p>
  );
}
