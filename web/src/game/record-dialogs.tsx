// What the user is asked or told while a file of games is read. Closing a dialog, or leaving the page, answers nothing.
import { type ComponentChildren, render } from "preact";
import { useState } from "preact/hooks";
import { choiceOf, presetOf, resolveRules } from "../rules/choice.ts";
import { RulesPicker } from "../rules/RulesPicker.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { ErrorLine } from "../ui/Problem.tsx";
import { t } from "../words/index.ts";

const WARNINGS_SHOWN = 5;
const SAMPLE_BYTES = 1 << 20;
const SAMPLE_LETTERS = 120;

interface Asking {
  answer: (value?: string) => void;
}

function inDialog(content: (asking: Asking) => ComponentChildren): Promise<string | undefined> {
  const holder = document.body.appendChild(document.createElement("div"));
  const shown = new AbortController();
  return new Promise((resolve) => {
    function answer(value?: string): void {
      shown.abort();
      render(null, holder);
      holder.remove();
      resolve(value);
    }
    addEventListener("popstate", () => answer(), { signal: shown.signal });
    render(content({ answer }), holder);
  });
}

function OtherRules({ base, answer }: Asking & { base: string }) {
  const [choice, setChoice] = useState(() => choiceOf(base));
  const [error, setError] = useState<unknown>();
  return (
    <>
      <RulesPicker choice={choice} onChange={setChoice} sized={false} />
      <footer class="stack">
        <ErrorLine error={error} />
        <Button
          look="primary"
          onClick={() => resolveRules(choice).then(({ rules }) => answer(rules), setError)}
        >
          {t.app.done}
        </Button>
      </footer>
    </>
  );
}

function RulesQuestion({ game, names, answer }: Asking & { game: number; names: string[] }) {
  const [other, setOther] = useState(false);
  return (
    <Dialog title={t.games.whichRules} onClose={() => answer()}>
      {other ? (
        <OtherRules base={names[0] ?? ""} answer={answer} />
      ) : (
        <>
          <p>{t.games.whichRulesDetail({ game })}</p>
          {names
            .flatMap((name) => presetOf(name) ?? [])
            .map(({ name, title, summary, rules }) => (
              <div key={name} class="explained">
                <Button onClick={() => answer(rules)}>{title}</Button>
                <span class="muted small">{summary}</span>
              </div>
            ))}
          <footer class="stack">
            <Button look="quiet" onClick={() => setOther(true)}>
              {t.games.otherRules}
            </Button>
          </footer>
        </>
      )}
    </Dialog>
  );
}

/** The first line that is more than ASCII, which shows whether the encoding is the right one. */
function sampleOf(bytes: Uint8Array, encoding: string): string {
  const lines = new TextDecoder(encoding).decode(bytes.subarray(0, SAMPLE_BYTES)).split(/[\r\n]+/);
  const line = lines.find((some) => /[^\t -~]/.test(some)) ?? lines[0] ?? "";
  const start = Math.max(0, line.search(/[^\t -~]/) - SAMPLE_LETTERS / 2);
  return line.slice(start, start + SAMPLE_LETTERS);
}

function EncodingQuestion({ bytes, answer }: Asking & { bytes: Uint8Array }) {
  const options = Object.entries(t.games.encodings).map(([value, label]) => ({ value, label }));
  const [encoding, setEncoding] = useState("windows-1252");
  return (
    <Dialog title={t.games.whichEncoding} onClose={() => answer()}>
      <p>{t.games.whichEncodingDetail}</p>
      <Select label={t.games.encoding} value={encoding} options={options} onChange={setEncoding} />
      <samp class="card sample">{sampleOf(bytes, encoding)}</samp>
      <div class="row end">
        <Button onClick={() => answer()}>{t.app.cancel}</Button>
        <Button look="primary" onClick={() => answer(encoding)}>
          {t.games.readSo}
        </Button>
      </div>
    </Dialog>
  );
}

/** A rules string. */
export const askRules = (game: number, names: string[]): Promise<string | undefined> =>
  inDialog((asking) => <RulesQuestion game={game} names={names} {...asking} />);

/** A label for TextDecoder. */
export const askEncoding = (bytes: Uint8Array): Promise<string | undefined> =>
  inDialog((asking) => <EncodingQuestion bytes={bytes} {...asking} />);

/** Rejects if the user leaves the page, so that what was read does not open over the next one. */
export async function tellWarnings(warnings: readonly string[]): Promise<void> {
  const seen = await inDialog(({ answer }) => (
    <Dialog title={t.games.doubts} onClose={() => answer("seen")}>
      {warnings.slice(0, WARNINGS_SHOWN).map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {warnings.length > WARNINGS_SHOWN && (
        <p>{t.games.moreDoubts({ more: warnings.length - WARNINGS_SHOWN })}</p>
      )}
      <Button look="primary" onClick={() => answer("seen")}>
        {t.games.goOn}
      </Button>
    </Dialog>
  ));
  if (!seen) throw new Error(warnings[0]);
}
