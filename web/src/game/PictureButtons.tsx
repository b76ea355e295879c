import type { Step } from "../board/types.ts";
import type { Line } from "../core/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { ErrorLine } from "../ui/Problem.tsx";
import { download } from "../ui/transfer.ts";
import { useJob } from "../ui/use-job.ts";
import { t } from "../words/index.ts";
import { localDate } from "./start.ts";

interface Props {
  line: Line;
  /** The picture is of the position after so many moves, if not all. */
  shown?: number;
  shapes?: readonly Step[];
}

const pictures = () => import("./pictures.ts").catch(() => Promise.reject(new Error(t.worker.notLoaded)));
const save = (kind: string, file: Blob) => download(`tafl-${localDate(Date.now())}.${kind}`, file);

export function PictureButtons({ line: { rules, moves }, shown, shapes }: Props) {
  const job = useJob<number>();
  const busy = job.status === "running";
  const picture = () =>
    job.start(async () =>
      save("png", await (await pictures()).pictureOf({ rules, moves: moves.slice(0, shown) }, shapes)),
    );
  const animation = () =>
    job.start(async (signal, report) =>
      save("gif", await (await pictures()).animationOf({ rules, moves }, signal, report)),
    );
  return (
    <>
      <div class="menu">
        <Button icon="image" disabled={busy} onClick={picture}>
          {t.share.picture}
        </Button>
        <Button icon="play" disabled={busy || moves.length === 0} onClick={animation}>
          {t.share.animation}
        </Button>
      </div>
      {busy && <progress aria-label={t.share.animation} value={job.state} max={moves.length} />}
      <ErrorLine error={job.error} />
    </>
  );
}
