import { useState } from "preact/hooks";
import { t } from "../words/index.ts";

const LONGEST_MOVE = 40;

/** A move typed in full, which is the quickest way for many keyboard and screen reader users. */
export function MoveEntry({ onEnter }: { onEnter: (text: string) => Promise<boolean> }) {
  const [text, setText] = useState("");
  async function submit(event: Event) {
    event.preventDefault();
    if (text.trim() && (await onEnter(text.trim()))) setText((now) => (now === text ? "" : now));
  }
  return (
    <form class="move-entry" onSubmit={submit}>
      <input
        class="input"
        aria-label={t.play.typeMove}
        placeholder={t.play.typeMove}
        maxLength={LONGEST_MOVE}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
