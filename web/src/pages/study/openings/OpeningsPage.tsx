import { useState } from "preact/hooks";
import { referee } from "../../../core/index.ts";
import { MoveEntry } from "../../../game/MoveEntry.tsx";
import { Stepper } from "../../../game/MoveList.tsx";
import { PlayedUnder } from "../../../game/reading.tsx";
import { recordOf } from "../../../game/start.ts";
import { chosenRules, presetOf, presets } from "../../../rules/choice.ts";
import { games } from "../../../store/games.ts";
import { preference } from "../../../store/preference.ts";
import { t } from "../../../strings/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { Stage } from "../../../ui/Stage.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { lineHref } from "../lines.ts";
import { useJob } from "../use-job.ts";
import { arrowOf, keyOf, useLineBoard } from "../use-line-board.tsx";
import { FileButton, Progress } from "../widgets.tsx";
import { MoveTable } from "./MoveTable.tsx";
import { collections, librarian, shelve, unshelve } from "./shelf.ts";

const ARROWS_SHOWN = 4;

/** So that coming back from an example game finds the same position. */
const walk = preference("openings", 1, { source: "", rules: "", moves: [] as string[], shown: 0 });

function sources() {
  const loaded = collections.value.map(({ rules, name, games: count }, collection) => ({
    value: String(collection),
    label: t.openings.collection(presetOf(name)?.title ?? t.rules.custom, count),
    rules,
    collection,
  }));
  const books = presets.map(({ name, title, rules }) => ({
    value: name,
    label: t.openings.book(title),
    rules,
    collection: undefined,
  }));
  return [...loaded, ...books];
}

async function myGames(): Promise<Blob[]> {
  const played = (await games.list()).filter(({ moves }) => moves.length > 0);
  if (played.length === 0) throw new Error(t.puzzles.noGames);
  return [new Blob([(await referee.call("write", { games: played.map(recordOf) })).text])];
}

export function OpeningsPage() {
  const loading = useJob<never>();
  const [fallback] = useState(() => presetOf(chosenRules.peek().base)?.name);
  const [playedUnder, setPlayedUnder] = useState("");
  const options = sources();
  const named = (name?: string) => options.find(({ value }) => value === name);
  const { rules = "", collection, value } = named(walk.value.source) ?? named(fallback) ?? options[0] ?? {};
  const { moves, shown } = walk.value.rules === rules ? walk.value : { moves: [], shown: 0 };
  const line = { rules, moves: moves.slice(0, shown) };
  const page = useAsync(
    () => librarian.call("openings", { ...line, collection }),
    [keyOf(line), collection, collections.value],
  );
  const choices = page.pending || page.error ? [] : (page.value?.moves ?? []);

  function play(move: string): void {
    if (page.pending) return;
    walk.update({ rules, moves: moves[shown] === move ? moves : [...line.moves, move], shown: shown + 1 });
  }
  const marks = choices
    .slice(0, ARROWS_SHOWN)
    .flatMap(({ move, share }) => arrowOf(move, "info", 0.5 + share));
  const { board, actions, notes, enter } = useLineBoard(line, { marks, onMove: play });
  const load = (files: () => Promise<Blob[]>) =>
    loading.start(async (stop) => {
      walk.update({ source: collection === undefined ? "0" : value });
      await shelve(await files(), playedUnder, stop);
    });
  const loadedGames = collections.value.reduce((sum, { games: count }) => sum + count, 0);

  return (
    <Stage
      title={t.study.tools.openings.title}
      actions={
        <>
          <Button href={lineHref("analysis", line)}>{t.study.analyseThis}</Button>
          {actions}
        </>
      }
      board={board}
    >
      <div class="note-field">
        <Select
          label={t.openings.source}
          value={value}
          options={options}
          onChange={(source) => walk.update({ source })}
        />
      </div>
      {notes}
      <section class="card explorer">
        <div class="explorer-body">
          <p class="muted">
            {collection === undefined && t.openings.bookNote}{" "}
            {page.value && t.openings.reached(page.value.games)}
          </p>
          {page.value?.moves.length ? (
            <MoveTable moves={page.value.moves} onMove={play} />
          ) : (
            page.value && <p>{t.openings.none}</p>
          )}
        </div>
        <Stepper count={moves.length} shown={shown} onShow={(count) => walk.update({ shown: count })}>
          <MoveEntry onEnter={enter} />
        </Stepper>
      </section>
      {loading.status === "running" && (
        <Progress words={t.openings.loading(loadedGames)} onStop={loading.stop} />
      )}
      <ErrorLine error={loading.error ?? page.error} />
      <div class="note-field">
        <PlayedUnder value={playedUnder} onChange={setPlayedUnder} />
      </div>
      <div class="toolbar">
        <FileButton multiple onFiles={(files) => load(async () => files)}>
          {t.openings.load}
        </FileButton>
        <Button icon="archive" onClick={() => load(myGames)}>
          {t.openings.mine}
        </Button>
        <Button icon="close" disabled={loadedGames === 0} onClick={() => loading.start(unshelve)}>
          {t.openings.clear}
        </Button>
      </div>
    </Stage>
  );
}
