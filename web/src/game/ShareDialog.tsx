import { isLoopback } from "../app/router.ts";
import { referee } from "../core/index.ts";
import type { GameRecord } from "../core/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { ErrorLine } from "../ui/Problem.tsx";
import { download } from "../ui/transfer.ts";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import { shareLink } from "./links.ts";
import { PictureButtons } from "./PictureButtons.tsx";
import { localDate } from "./start.ts";

interface Props {
  record: GameRecord;
  title?: string;
  /** The rules string of the position on the board. */
  positionRules: () => Promise<string>;
  /** How many moves led to it. */
  shown: number;
  onClose: () => void;
}

export const recordFileName = (): string => `tafl-${localDate(Date.now())}.otg`;

export function ShareDialog({ record, title, positionRules, shown, onClose }: Props) {
  const written = useAsync(() => referee.call("write", { games: [record] }), [record.moves]);
  // A finished position is no set-up, so the core refuses it and the field is left out.
  const position = useAsync(positionRules, [record.moves]);
  const text = written.value?.text;
  return (
    <Dialog title={t.share.title} onClose={onClose}>
      <PictureButtons line={record} shown={shown} />
      <CopyField label={t.share.gameLink} value={shareLink(record, title)} />
      {position.value && !position.error && (
        <CopyField
          label={t.share.positionLink}
          value={shareLink({ rules: position.value, moves: [] }, title)}
        />
      )}
      {isLoopback() && <p class="muted small">{t.share.onlyHere}</p>}
      <ErrorLine error={written.error} />
      {text && (
        <>
          <CopyField label={t.share.record} value={text} rows={6} />
          <Button look="primary" icon="download" onClick={() => download(recordFileName(), text)}>
            {t.share.download}
          </Button>
        </>
      )}
    </Dialog>
  );
}
