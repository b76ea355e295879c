import { useState } from "preact/hooks";
import { localDate } from "../game/start.ts";
import { backupLog, persistent } from "../store/eviction.ts";
import { Button } from "../ui/Button.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { orSayWhy } from "../ui/notices.tsx";
import { ErrorLine } from "../ui/Problem.tsx";
import { download } from "../ui/transfer.ts";
import { t } from "../words/index.ts";
import { makeBackup, restoreBackup, restoredText } from "./backup.ts";
import { atRisk } from "./reminder.ts";

export async function saveBackup(): Promise<void> {
  download(`tafl-backup-${localDate(Date.now())}.json`, await makeBackup());
  backupLog.update({ made: Date.now(), changes: 0 });
}

export function BackUpButton() {
  return (
    <Button icon="download" look="primary" onClick={() => orSayWhy(saveBackup())}>
      {t.backup.make}
    </Button>
  );
}

/** Shown only while the browser may delete work that is in no backup. */
export function BackupReminder() {
  if (!atRisk.value) return null;
  return (
    <aside class="card row apart backup-reminder" aria-label={t.backup.title}>
      <p class="small">{t.backup.atRisk}</p>
      <BackUpButton />
    </aside>
  );
}

export function BackupSection() {
  const [{ report, error }, setOutcome] = useState<{ report?: string; error?: unknown }>({});
  const restore = (file: Blob) =>
    restoreBackup(file).then(
      (restored) => setOutcome({ report: restoredText(restored) }),
      (failure: unknown) => setOutcome({ error: failure }),
    );
  return (
    <section class="stack">
      <h2>{t.backup.title}</h2>
      <p>{t.backup.detail}</p>
      <p>
        {persistent.value ? t.backup.promised : t.backup.unpromised}{" "}
        {backupLog.value.made ? t.backup.last({ time: backupLog.value.made }) : t.backup.never}
      </p>
      <div class="row">
        <BackUpButton />
        <FileButton onFiles={([file]) => restore(file)}>{t.backup.restore}</FileButton>
      </div>
      {report && <p role="status">{report}</p>}
      <ErrorLine error={error} />
    </section>
  );
}
