import { useState } from "preact/hooks";
import { href, navigate } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { restoreBackup, restoredText } from "../../backup/backup.ts";
import { isBackup } from "../../backup/format.ts";
import { importGames } from "../../game/import.ts";
import { pastedQuery } from "../../game/links.ts";
import { PlayedUnder } from "../../game/PlayedUnder.tsx";
import { broughtFile } from "../../game/record-file.ts";
import { gameHref } from "../../game/start.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { TextField } from "../../ui/fields.tsx";
import { notify } from "../../ui/notices.tsx";
import { messageOf } from "../../ui/Problem.tsx";
import { t } from "../../words/index.ts";

const ERRORS_SHOWN = 5;

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useHistoryState("pasted", "");
  const [playedUnder, setPlayedUnder] = useHistoryState("playedUnder", "");
  const [soFar, setSoFar] = useState<number>();
  const busy = soFar !== undefined;
  const [report, setReport] = useState<{ added: number; known: number; errors: string[] }>();

  async function take(file: Blob): Promise<void> {
    if (await isBackup(file)) {
      notify(restoredText(await restoreBackup(file)));
      setText("");
      return onClose();
    }
    const { games, known, errors } = await importGames(await broughtFile(file, playedUnder), setSoFar);
    const added = games.length - known;
    if (errors.length > 0) return setReport({ added, known, errors });
    setText("");
    const [first, second] = games;
    if (second || known > 0) notify(t.games.imported({ added, known, failed: 0 }));
    if (first && !second) navigate(gameHref(first.id));
    else onClose();
  }

  async function takeText(): Promise<void> {
    const query = await pastedQuery(text, playedUnder);
    if (!query) return take(new Blob([text]));
    setText("");
    // A bare position goes to the editor, where its side to move can be set.
    navigate(href(query.position ? "editor" : "open", query));
  }

  async function attempt(work: () => Promise<void>): Promise<void> {
    setSoFar(0);
    await work().catch((error: unknown) => setReport({ added: 0, known: 0, errors: [messageOf(error)] }));
    setSoFar(undefined);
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
          <strong>
            {report.added + report.known > 0
              ? t.games.imported({ added: report.added, known: report.known, failed: report.errors.length })
              : t.games.nothingImported}
          </strong>
          {report.errors.slice(0, ERRORS_SHOWN).map((error) => (
            <p key={error}>{error}</p>
          ))}
        </div>
      )}
      <div class="row apart">
        <FileButton disabled={busy} onFiles={([file]) => attempt(() => take(file))}>
          {t.games.chooseFile}
        </FileButton>
        <Button look="primary" disabled={busy || !text.trim()} onClick={() => attempt(takeText)}>
          {busy ? t.games.reading({ games: soFar }) : t.games.importText}
        </Button>
      </div>
    </Dialog>
  );
}
