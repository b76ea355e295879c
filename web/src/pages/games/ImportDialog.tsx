import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import { readGames } from "../../game/import.ts";
import { PlayedUnder } from "../../game/reading.tsx";
import { gameHref } from "../../game/start.ts";
import { games } from "../../store/games.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { notify } from "../../ui/notices.tsx";
import { messageOf } from "../../ui/Problem.tsx";

const ERRORS_SHOWN = 5;

export function ImportDialog({ onImported, onClose }: { onImported: () => void; onClose: () => void }) {
  const [text, setText] = useState("");
  const [playedUnder, setPlayedUnder] = useState("");
  const [soFar, setSoFar] = useState<number>();
  const busy = soFar !== undefined;
  const [report, setReport] = useState<{ added: number; errors: string[] }>();

  async function take(file: Blob) {
    setSoFar(0);
    const read = await readGames(file, playedUnder, setSoFar).catch((error: unknown) => ({
      games: [],
      errors: [messageOf(error)],
    }));
    if (read.games.length > 0) await games.addAll(read.games);
    setSoFar(undefined);
    onImported();
    if (read.errors.length > 0) return setReport({ added: read.games.length, errors: read.errors });
    const [first, second] = read.games;
    if (first && !second) return navigate(gameHref(first.id));
    notify(t.games.imported(read.games.length));
    onClose();
  }

  async function takeFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await take(file);
    // The same file may be mended and chosen again.
    input.value = "";
  }

  return (
    <Dialog title={t.games.importTitle} onClose={onClose}>
      <TextField
        label={t.games.paste}
        placeholder={t.games.pasteExample}
        value={text}
        onInput={setText}
        rows={7}
      />
      <PlayedUnder value={playedUnder} onChange={setPlayedUnder} />
      {report && (
        <div class="error stack" role="alert">
          <strong>{t.games.importReport(report.added, report.errors.length)}</strong>
          {report.errors.slice(0, ERRORS_SHOWN).map((error) => (
            <p key={error}>{error}</p>
          ))}
        </div>
      )}
      <div class="row apart">
        <label class="button file-button">
          <Icon name="upload" />
          {t.games.chooseFile}
          <input
            class="covering"
            type="file"
            disabled={busy}
            onChange={(event) => takeFile(event.currentTarget)}
          />
        </label>
        <Button look="primary" disabled={busy || !text.trim()} onClick={() => take(new Blob([text]))}>
          {busy ? t.games.reading(soFar) : t.games.importText}
        </Button>
      </div>
    </Dialog>
  );
}
