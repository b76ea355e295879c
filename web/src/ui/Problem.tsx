import type { ComponentChildren } from "preact";
import { href } from "../app/router.ts";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An error in the flow of a page; nothing when there is none. */
export function ErrorLine({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="error" role="alert">
      {messageOf(error)}
    </p>
  );
}

/** A whole page that could not be shown, with ways on. */
export function Problem({
  title,
  error,
  children,
}: {
  title: string;
  error?: unknown;
  children?: ComponentChildren;
}) {
  return (
    <div class="page narrow">
      <h1>{title}</h1>
      <ErrorLine error={error} />
      <div class="row">
        <Button look="primary" href={href("new")}>
          {t.pages.newGame}
        </Button>
        {children}
        <Button onClick={() => location.reload()}>{t.app.reload}</Button>
      </div>
    </div>
  );
}
