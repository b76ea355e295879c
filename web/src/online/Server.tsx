import "./online.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { href } from "../app/router.ts";
import { Button } from "../ui/Button.tsx";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import { findServer, insist, retrying } from "./api.ts";
import { gameKeys } from "./keys.ts";
import type { Health } from "./protocol.ts";

const SLOW_ANSWER_MS = 2000;

export const server = signal<Health | undefined>(undefined);

async function lookForServer(signal: AbortSignal): Promise<void> {
  if (!server.peek()) server.value = await insist(findServer, signal);
}

/** Shows its children once a server has answered, and otherwise says why it cannot. */
export function WithServer({ children }: { children: ComponentChildren }) {
  const { pending } = useAsync(lookForServer, []);
  if (server.value) return <>{children}</>;
  return pending ? <AwaitingServer /> : <NoServer words={t.online.noServer} />;
}

/** Stands in for a page whose first request is under way. It speaks once a try has failed or is slow. */
export function AwaitingServer() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_ANSWER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow && retrying.value === 0) return null;
  const hasUnsent = gameKeys.all().some(({ unsent }) => unsent);
  return <NoServer words={t.online.awaitingServer}>{hasUnsent && <p>{t.online.moveWaits}</p>}</NoServer>;
}

function NoServer({
  words,
  children,
}: {
  words: { title: string; detail: string };
  children?: ComponentChildren;
}) {
  return (
    <div class="page narrow">
      <h1>{words.title}</h1>
      <p role="status">{words.detail}</p>
      {children}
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
