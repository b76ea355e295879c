// Passing messages, and words that only a screen reader gets.
import { signal } from "@preact/signals";
import { messageOf } from "./Problem.tsx";

const NOTICE_MS = 6000;
/** Enough for a move and the reply to it, which may follow before the first is read out. */
const ANNOUNCEMENTS_KEPT = 4;

interface Line {
  id: number;
  text: string;
}

const shown = signal<Line[]>([]);
const spoken = signal<Line[]>([]);
let lastId = 0;

export function notify(text: string): void {
  const line = { id: ++lastId, text };
  shown.value = [...shown.value.filter((other) => other.text !== text), line];
  setTimeout(() => {
    shown.value = shown.value.filter((other) => other !== line);
  }, NOTICE_MS);
}

/** For a button whose work has no other place to show its failure. */
export const orSayWhy = (work: Promise<unknown>): Promise<unknown> =>
  work.catch((error: unknown) => notify(messageOf(error)));

export function announce(text: string): void {
  spoken.value = [...spoken.value, { id: ++lastId, text }].slice(-ANNOUNCEMENTS_KEPT);
}

const paragraphs = (lines: Line[]) => lines.map(({ id, text }) => <p key={id}>{text}</p>);

export function Notices() {
  return (
    <>
      <div class="notices" aria-live="polite">
        {paragraphs(shown.value)}
      </div>
      <div class="unseen" role="log">
        {paragraphs(spoken.value)}
      </div>
    </>
  );
}
