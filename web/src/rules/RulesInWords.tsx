import "./rules.css";
import { useState } from "preact/hooks";
import { href } from "../app/router.ts";
import type { RulesView } from "../core/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { say, t } from "../words/index.ts";

export function RulesInWords({ rules }: { rules: RulesView }) {
  return (
    <div class="rules-in-words">
      {rules.words.map(({ topic, sentences }) => (
        <section key={topic.id}>
          <h3>{say(topic)}</h3>
          <ul>
            {sentences.map(say).map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

interface ButtonProps {
  rules: RulesView;
  title: string;
  /** Shows only its icon. */
  compact?: boolean;
}

/** The rules in force, one tap away. */
export function RulesButton({ rules, title, compact }: ButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="info" label={compact ? t.rules.rules : undefined} onClick={() => setOpen(true)}>
        {!compact && t.rules.rules}
      </Button>
      {open && (
        <Dialog title={t.rules.rulesOf({ title })} onClose={() => setOpen(false)}>
          <RulesInWords rules={rules} />
          <Button icon="print" href={href("sheet", { rules: rules.rules })}>
            {t.sheet.open}
          </Button>
        </Dialog>
      )}
    </>
  );
}
