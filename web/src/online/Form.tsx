import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../strings/index.ts";
import { TextField } from "../ui/fields.tsx";
import { notify } from "../ui/notices.tsx";
import { ErrorLine, messageOf } from "../ui/Problem.tsx";
import { LONGEST_NAME, onlineOptions } from "./terms.ts";

/** Sends one request at a time, and shows why it failed. */
export function Form({ send, children }: { send: () => Promise<unknown>; children: ComponentChildren }) {
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  function submit(event: Event): void {
    event.preventDefault();
    if (busy) return;
    setState({ busy: true });
    send().then(
      () => setState({}),
      (failure: unknown) => setState({ error: failure }),
    );
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <ErrorLine error={error} />
    </form>
  );
}

/** For a button whose request has no form to show its failure in. */
export const orSayWhy = (request: Promise<unknown>): Promise<unknown> =>
  request.catch((error: unknown) => notify(messageOf(error)));

export function OwnNameField({ optional }: { optional?: boolean }) {
  return (
    <TextField
      label={t.online.yourName}
      placeholder={optional ? t.online.optional : undefined}
      maxLength={LONGEST_NAME}
      value={onlineOptions.value.name}
      onInput={(name) => onlineOptions.update({ name })}
    />
  );
}
