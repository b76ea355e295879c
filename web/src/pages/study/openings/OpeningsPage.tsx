import { useState } from "preact/hooks";
import * as v from "valibot";
import { useHistoryState } from "../../../app/use-history-state.ts";
import { MoveEntry } from "../../../game/MoveEntry.tsx";
import { Stepper } from "../../../game/MoveList.tsx";
import { arrowOf } from "../../../game/marks.ts";
import { PlayedUnder } from "../../../game/PlayedUnder.tsx";
import { chosenRules, presetOf, presets } from "../../../rules/choice.ts";
import { titleOfRules } from "../../../rules/titles.ts";
import { count, listOf, preference, text } from "../../../store/preference.ts";
import { archives } from "../../../store/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Select } from "../../../ui/fields.tsx";
import { KeptList } from "../../../ui/KeptList.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { Stage } from "../../../ui/Stage.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { lineHref } from "../lines.ts";
import { keyOf, useLineBoard } from "../use-line-board.tsx";
import { Progress } from "../widgets.tsx";
import { MoveTable } from "./MoveTable.tsx";
import { collections, librarian } from "./shelf.ts";
import { useArchives } from "./use-archives.ts";
import { useFilter } from "./use-filter.tsx";

const ARROWS_SHOWN = 4;

/** So that coming back from an example game finds the same position. */
const walk = preference("openings", 1, {
  source: text(),
  rules: text(),
  moves: listOf(v.string()),
  shown: count(0),
});

function sources() {
  const loaded = collections.value.map(({ rules, games }, collection) => ({
    value: rules,
    label: t.openings.collection({ title: titleOfRules(rules), games }),
    rules,
    collection,
  }));
  const books = presets.map(({ name, title, rules }) => ({
    value: name,
    label: t.openings.book({ title }),
    rules,
    collection: undefined,
  }));
  return [...loaded, ...books];
}

export function OpeningsPage() {
  const { indexing, index, error, addFiles, addMyGames } = useArchives((source) => walk.update({ source }));
  const [fallback] = useState(() => presetOf(chosenRules.peek().base)?.name);
  const [playedUnder, setPlayedUnder] = useHistoryState("playedUnder", "");
  const options = sources();
  const named = (name?: string) => options.find(({ value }) => value === name);
  const { rules = "", collection, value } = named(walk.value.source) ?? named(fallback) ?? options[0] ?? {};
  const { moves, shown } = walk.value.rules === rules ? walk.value : { moves: [], shown: 0 };
  const line = { rules, moves: moves.slice(0, shown) };
  const filter = useFilter(collection);
  const page = useAsync(
    async () =>
      filter.pending
        ? undefined
        : librarian.call("openings", { ...line, collection }, { bytes: filter.chosen }),
    [keyOf(line), collection, collections.value, filter.chosen, filter.pending],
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
  const loadedGames = collections.value.reduce((sum, { games }) => sum + games, 0);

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
      <div class="note-field row copy-field">
        <Select
          label={t.openings.source}
          value={value}
          options={options}
          onChange={(source) => walk.update({ source })}
        />
        {filter.control}
      </div>
      {notes}
      <section class="card explorer">
        <div class="explorer-body">
          <p class="muted">
            {collection === undefined && t.openings.bookNote}{" "}
            {page.value && t.openings.reached({ games: page.value.games })}
          </p>
          {page.value?.moves.length ? (
            <MoveTable moves={page.value.moves} onMove={play} />
          ) : (
            page.value && <p>{t.openings.none}</p>
          )}
        </div>
        <Stepper count={moves.length} shown={shown} onShow={(shown) => walk.update({ shown })}>
          <MoveEntry onEnter={enter} />
        </Stepper>
      </section>
      {indexing.status === "running" && (
        <Progress words={t.openings.loading({ games: loadedGames })} onStop={indexing.stop} />
      )}
      {indexing.status === "stopped" && (
        <div class="row apart" role="status">
          {t.openings.stopped} <Button onClick={index}>{t.openings.readAll}</Button>
        </div>
      )}
      <ErrorLine error={error || page.error} />
      <div class="note-field">
        <PlayedUnder value={playedUnder} onChange={setPlayedUnder} />
      </div>
      <div class="toolbar">
        <FileButton multiple onFiles={(files) => addFiles(files, playedUnder)}>
          {t.openings.load}
        </FileButton>
        <Button icon="archive" onClick={addMyGames}>
          {t.openings.mine}
        </Button>
      </div>
      <div class="note-field">
        <KeptList heading={t.openings.kept} folder={archives} nameOf={({ name }) => name} />
      </div>
    </Stage>
  );
}
