import { useRef, useState } from "preact/hooks";
import { t } from "../words/index.ts";
import { Button } from "./Button.tsx";
import { TextField } from "./fields.tsx";
import { announce } from "./notices.tsx";
import { copyFrom } from "./transfer.ts";

/** Text to take away, such as a link, with a button that copies it. */
export function CopyField({ label, value, rows }: { label: string; value: string; rows?: number }) {
  const box = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    const field = box.current?.querySelector<HTMLInputElement>(".input");
    if (!field || !(await copyFrom(field))) return;
    setCopied(value);
    announce(t.app.copied);
  }

  return (
    <div ref={box} class="row copy-field">
      <TextField label={label} value={value} rows={rows} />
      <Button icon={copied === value ? "check" : "copy"} label={t.app.copy({ what: label })} onClick={copy} />
    </div>
  );
}
