import "./games.css";
import { useEffect, useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { BackUpButton, BackupReminder, saveBackup } from "../../backup/BackupControls.tsx";
import { atRisk } from "../../backup/reminder.ts";
import { StoneIcon } from "../../board/art/Stones.tsx";
import { referee } from "../../core/index.ts";
import { recordFileName } from "../../game/ShareDialog.tsx";
import { deleteGame, recordOf } from "../../game/start.ts";
import { games } from "../../store/games.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { Button } from "../../ui/Button.tsx";
import { Question } from "../../ui/Dialog.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { download } from "../../ui/transfer.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { GameTile, pairingOf } from "./GameTile.tsx";
import { ImportDialog } from "./ImportDialog.tsx";

const PAGE_LENGTH = 24;

async function exportRecords(list: readonly SavedGame[]): Promise<void> {
  const { text } = await referee.call("write", { games: list.map(recordOf) });
  download(recordFileName(), text);
}

function NoGames() {
  return (
    <div class="card no-games">
      <StoneIcon piece={{ side: "defenders", role: "king" }} />
      <h2>{t.games.none}</h2>
      <p class="muted">{t.games.noneDetail}</p>
      <Button look="primary" href={href("new")}>
        {t.pages.newGame}
      </Button>
    </div>
  );
}

export function GamesPage() {
  const [changes, setChanges] = useState(0);
  const [length, setLength] = useState(PAGE_LENGTH);
  const [importing, setImporting] = useState(false);
  const [exporting, setExporting] = useState(false);
  const [doomed, setDoomed] = useState<SavedGame>();
  const [error, setError] = useState<unknown>();
  const refresh = () => setChanges((count) => count + 1);
  useEffect(() => games.watch(refresh), []);
  const list = useAsync(() => games.list(), [changes]).value;

  return (
    <div class="page">
      <header class="row apart">
        <h1>{t.games.title}</h1>
        <div class="row">
          <Button icon="upload" onClick={() => setImporting(true)}>
            {t.games.import}
          </Button>
          <Button icon="download" disabled={!list?.length} onClick={() => setExporting(true)}>
            {t.games.exportAll}
          </Button>
          {!atRisk.value && <BackUpButton />}
        </div>
      </header>
      <BackupReminder />
      <ErrorLine error={error} />
      {list?.length === 0 && <NoGames />}
      <ul class="tiles games">
        {list?.slice(0, length).map((game) => (
          <GameTile key={game.id} game={game} onDelete={() => setDoomed(game)} />
        ))}
      </ul>
      {list && list.length > length && (
        <Button onClick={() => setLength(length + PAGE_LENGTH)}>
          {t.games.showMore({ left: list.length - length })}
        </Button>
      )}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
      {exporting && (
        <Question
          title={t.games.exportTitle}
          text={t.games.exportQuestion}
          answers={[
            {
              label: t.games.exportRecords,
              look: "plain",
              act: () => exportRecords(list ?? []).catch(setError),
            },
            { label: t.backup.make, act: () => saveBackup().catch(setError) },
          ]}
          onClose={() => setExporting(false)}
        />
      )}
      {doomed && (
        <Question
          title={t.games.deleteTitle}
          text={t.games.deleteQuestion({ pairing: pairingOf(doomed) })}
          answers={[{ label: t.games.delete, look: "danger", act: () => deleteGame(doomed).then(refresh) }]}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </div>
  );
}
