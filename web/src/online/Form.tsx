import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { TextField } from "../ui/fields.tsx";
import { ErrorLine } from "../ui/Problem.tsx";
import { t } from "../words/index.ts";
import { session } from "./session.ts";
import { LONGEST_NAME, onlineOptions } from "./terms.ts";

/** Sends one request at a time, and shows why it failed. */
export function Form({ send, children }: { send: () => Promise<unknown>; children: ComponentChildren }) {
  const busy = useRef(false);
  const [error, setError] = useState<unknown>();
  function submit(event: Event): void {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    setError(undefined);
    send()
      .catch(setError)
      .finally(() => {
        busy.current = false;
      });
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <ErrorLine error={error} />
    </form>
  );
}

/** A signed-in player plays under his account's name, so an optional one is not asked for. */
export function OwnNameField({ optional }: { optional?: boolean }) {
  if (optional && session.value.token) return null;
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
