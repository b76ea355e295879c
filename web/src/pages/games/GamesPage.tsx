import "./games.css";
import { useMemo, useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { BackUpButton, BackupReminder, saveBackup } from "../../backup/BackupControls.tsx";
import { atRisk } from "../../backup/reminder.ts";
import { StoneIcon } from "../../board/art/Stones.tsx";
import { FilterFields } from "../../game/FilterFields.tsx";
import { chosenBy, conditionsIn, type GameFilter, NO_FILTER } from "../../game/filter.ts";
import { deleteGames, recordsOf, reviewGames, reviewing } from "../../game/many.ts";
import { recordFileName } from "../../game/ShareDialog.tsx";
import type { SavedGame } from "../../store/saved-game.ts";
import { Button } from "../../ui/Button.tsx";
import { Question } from "../../ui/Dialog.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { download } from "../../ui/transfer.ts";
import { t } from "../../words/index.ts";
import { GameTile, pairingOf } from "./GameTile.tsx";
import { ImportDialog } from "./ImportDialog.tsx";
import { ReviewProgress } from "./ReviewProgress.tsx";
import { useGames } from "./use-games.ts";

const PAGE_LENGTH = 24;

const exportRecords = (list: readonly SavedGame[], withFindings = false) =>
  orSayWhy(recordsOf(list, withFindings).then((text) => download(recordFileName(), text)));

function Selection({ picked, onDelete }: { picked: readonly SavedGame[]; onDelete: () => void }) {
  const [exporting, setExporting] = useState(false);
  return (
    <section class="card row selection" aria-label={t.games.selection}>
      <strong role="status">{t.games.selected({ count: picked.length })}</strong>
      <Button disabled={Boolean(reviewing.value)} onClick={() => reviewGames(picked)}>
        {t.play.review}
      </Button>
      <Button onClick={() => setExporting(true)}>{t.games.export}</Button>
      <Button look="danger" onClick={onDelete}>
        {t.games.delete}
      </Button>
      {exporting && (
        <Question
          title={t.games.export}
          text={t.games.withFindingsQuestion}
          answers={[
            { label: t.games.withFindings, look: "plain", act: () => exportRecords(picked, true) },
            { label: t.games.exportRecords, act: () => exportRecords(picked) },
          ]}
          onClose={() => setExporting(false)}
        />
      )}
    </section>
  );
}

/** The button that had the focus has gone with its games. */
const keepFocus = () => document.querySelector("main")?.focus({ preventScroll: true });

function Deleting({ doomed, onClose }: { doomed: readonly SavedGame[]; onClose: () => void }) {
  const only = doomed.length === 1 && doomed[0];
  return (
    <Question
      title={t.games.deleteTitle({ count: doomed.length })}
      text={only ? t.games.deleteQuestion({ pairing: pairingOf(only) }) : t.games.deleteMany}
      answers={[
        { label: t.games.delete, look: "danger", act: () => orSayWhy(deleteGames(doomed).then(keepFocus)) },
      ]}
      onClose={onClose}
    />
  );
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
  const [filter, setFilter] = useHistoryState<GameFilter>("filter", NO_FILTER);
  const [filtering, setFiltering] = useState(conditionsIn(filter) > 0);
  const [length, setLength] = useHistoryState("length", PAGE_LENGTH);
  const [open, setOpen] = useState<"import" | "export">();
  const [doomed, setDoomed] = useState<readonly SavedGame[]>();
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const { list, facts = [] } = useGames() ?? {};
  const found = useMemo(() => {
    const chosen = chosenBy(filter, facts);
    return list?.filter((_, index) => chosen[index]) ?? [];
  }, [list, filter]);
  // What the filter hides is never acted on.
  const picked = found.filter(({ id }) => ticked.has(id));
  const tick = (id: string, on: boolean) =>
    setTicked(new Set(on ? [...ticked, id] : [...ticked].filter((other) => other !== id)));
  const close = () => setOpen(undefined);

  return (
    <div class="page games-page">
      <header class="row apart">
        <h1>{t.games.title}</h1>
        <div class="row">
          <Button icon="upload" onClick={() => setOpen("import")}>
            {t.games.import}
          </Button>
          <Button icon="download" disabled={!list?.length} onClick={() => setOpen("export")}>
            {t.games.exportAll}
          </Button>
          {!atRisk.value && <BackUpButton />}
        </div>
      </header>
      <BackupReminder />
      {list?.length === 0 && <NoGames />}
      {list?.[0] && (
        <div class="row">
          <Button icon="filter" pressed={filtering} onClick={() => setFiltering(!filtering)}>
            {t.filter.title({ count: conditionsIn(filter) })}
          </Button>
          <Button
            disabled={found.length === 0}
            onClick={() => setTicked(new Set(picked.length > 0 ? [] : found.map(({ id }) => id)))}
          >
            {picked.length > 0 ? t.games.selectNone : t.games.selectAll}
          </Button>
          <Button href={href("report", { player: filter.player })}>{t.games.report}</Button>
          <span class="muted games-found" role="status">
            {t.filter.count({ shown: found.length, all: list.length })}
          </span>
        </div>
      )}
      {filtering && <FilterFields filter={filter} onChange={setFilter} games={facts} />}
      {picked.length > 0 && <Selection picked={picked} onDelete={() => setDoomed(picked)} />}
      <ReviewProgress />
      <ul class="tiles games">
        {found.slice(0, length).map((game) => (
          <GameTile
            key={game.id}
            game={game}
            ticked={ticked.has(game.id)}
            onTick={(on) => tick(game.id, on)}
            onDelete={() => setDoomed([game])}
          />
        ))}
      </ul>
      {found.length > length && (
        <Button onClick={() => setLength(length + PAGE_LENGTH)}>
          {t.games.showMore({ left: found.length - length })}
        </Button>
      )}
      {open === "import" && <ImportDialog onClose={close} />}
      {open === "export" && (
        <Question
          title={t.games.exportTitle}
          text={t.games.exportQuestion}
          answers={[
            { label: t.games.exportRecords, look: "plain", act: () => exportRecords(list ?? []) },
            { label: t.backup.make, act: () => orSayWhy(saveBackup()) },
          ]}
          onClose={close}
        />
      )}
      {doomed && <Deleting doomed={doomed} onClose={() => setDoomed(undefined)} />}
    </div>
  );
}
