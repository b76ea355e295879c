import { computed, effect } from "@preact/signals";
import {
  askToPersist,
  backupLog,
  CHANGES_WORTH_A_NOTICE,
  checkPersistence,
  persistent,
} from "../store/eviction.ts";
import { localNames } from "../store/local.ts";
import { settings } from "../store/settings.ts";
import { notify } from "../ui/notices.tsx";
import { t } from "../words/index.ts";

/** Less than the week after which Safari deletes. */
const QUIET_MS = 5 * 24 * 60 * 60 * 1000;

/** Whether the browser may delete work that is in no backup. */
export const atRisk = computed(() => persistent.value === false && backupLog.value.changes > 0);

export function startReminder(): void {
  const hasWork = settings.peek().lastGame || localNames().some((name) => /^(online\.|analysis$)/.test(name));
  // Storage version 1 does not count its changes.
  if (hasWork && !localNames().includes("backup")) backupLog.update({ changes: CHANGES_WORTH_A_NOTICE });
  if (hasWork) askToPersist();
  else void checkPersistence();

  effect(() => {
    const { changes, made, reminded } = backupLog.value;
    const isDue = changes >= CHANGES_WORTH_A_NOTICE && Date.now() - Math.max(made, reminded) > QUIET_MS;
    if (!atRisk.value || !isDue) return;
    backupLog.update({ reminded: Date.now() });
    notify(t.backup.notice);
  });
}
