import "./balance.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { href, navigate, type Route } from "../../../app/router.ts";
import type { BalancePlan } from "../../../core/study-protocol.ts";
import { chosenRules, presetOf, type RulesChoice, resolveRules } from "../../../rules/choice.ts";
import { choiceShape } from "../../../rules/choice-shape.ts";
import { BEGINNERS, measured } from "../../../rules/measured.ts";
import { RulesPicker } from "../../../rules/RulesPicker.tsx";
import { titleOfChoice } from "../../../rules/titles.ts";
import { count, listOf, oneOf, preference, text } from "../../../store/preference.ts";
import { keptHref, useItems } from "../../../store/use-kept.ts";
import { type BalanceRun, balanceRuns } from "../../../store/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Segments, TextField } from "../../../ui/fields.tsx";
import { KeptList } from "../../../ui/KeptList.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { download } from "../../../ui/transfer.ts";
import { t } from "../../../words/index.ts";
import { Progress } from "../widgets.tsx";
import { BalanceChart, titleOfRow } from "./BalanceChart.tsx";
import { failure, running, startRun } from "./runner.ts";

const GAME_COUNTS = [20, 100, 500];
const STRENGTHS = { beginners: [], quick: [1000], both: [1000, 5000], deep: [5000, 25_000] };
const FINALISTS = 5;

const lab = preference("balance", 1, {
  choices: listOf(choiceShape),
  mode: oneOf("compare", "variations", "fairest"),
  games: count(100, 1),
  strength: oneOf("both", "beginners", "quick", "deep"),
  seed: text("1"),
});

/** What the rows are called in a saved file, as by `tafl balance`. */
function labelOf(choice: RulesChoice, place: number): string {
  const base = [
    presetOf(choice.base)?.name ?? `custom ${place + 1}`,
    ...(choice.size ? [`${choice.size}x${choice.size}`] : []),
  ];
  return [
    ...base,
    ...choice.with.map((name) => `+ ${name}`),
    ...choice.without.map((name) => `- ${name}`),
  ].join(" ");
}

async function planOf(choices: readonly RulesChoice[]): Promise<BalancePlan> {
  const { mode, games, strength, seed } = lab.peek();
  if (!/^\d{1,9}$/.test(seed.trim())) throw new Error(t.balance.badSeed);
  const ruleSets = new Map<string, string>();
  for (const [place, choice] of choices.entries())
    ruleSets.set(labelOf(choice, place), (await resolveRules(choice)).rules);
  return {
    ruleSets: [...ruleSets].map(([label, rules]) => ({ label, rules })),
    strengths: STRENGTHS[strength],
    levels: strength === "beginners" ? [BEGINNERS] : [],
    games,
    seed: Number(seed),
    variations: mode === "variations",
    fairest: mode === "fairest" ? FINALISTS : 0,
  };
}

function optionsOf<Key extends string>(words: Record<Key, string>) {
  return (Object.keys(words) as Key[]).map((value) => ({ value, label: words[value] }));
}

function RuleSets({ choices, several }: { choices: RulesChoice[]; several: boolean }) {
  const [edited, setEdited] = useState<{ place: number; choice: RulesChoice }>();
  const without = (place: number) => choices.filter((_, other) => other !== place);
  function keep(place: number, choice: RulesChoice) {
    lab.update({ choices: [...choices.slice(0, place), choice, ...choices.slice(place + 1)] });
    setEdited(undefined);
  }
  return (
    <div class="stack">
      {choices.map((choice, place) => {
        const title = titleOfChoice(choice, place);
        return (
          <div key={place} class="row rule-set">
            <strong>{title}</strong>
            <Button onClick={() => setEdited({ place, choice })}>{t.rules.change}</Button>
            {choices.length > 1 && (
              <Button
                icon="trash"
                label={t.balance.remove({ title })}
                onClick={() => lab.update({ choices: without(place) })}
              />
            )}
          </div>
        );
      })}
      {several && (
        <Button
          icon="plus"
          onClick={() => setEdited({ place: choices.length, choice: choices[0] ?? chosenRules.peek() })}
        >
          {t.balance.add}
        </Button>
      )}
      {edited && (
        <Dialog title={t.rules.choose} onClose={() => setEdited(undefined)}>
          <RulesPicker choice={edited.choice} onChange={(choice) => setEdited({ ...edited, choice })} />
          <Button look="primary" onClick={() => keep(edited.place, edited.choice)}>
            {t.balance.addThese}
          </Button>
        </Dialog>
      )}
    </div>
  );
}

function nameOf({ rows, progress }: BalanceRun): string {
  const more = Math.max(new Set(rows.map(({ label }) => label)).size - 1, 0);
  const summary = t.balance.summary({ first: rows[0] ? titleOfRow(rows[0], 0) : "", more });
  return progress ? `${summary} · ${t.balance.progress(progress)}` : summary;
}

function Results({ run: { rows, inHeats, progress }, isRunning }: { run: BalanceRun; isRunning: boolean }) {
  const save = () => download("balance.jsonl", rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  const isWhole = progress !== undefined && progress.done >= progress.total;
  return (
    <section class="stack balance-results">
      <header class="row apart">
        <h2>{isWhole ? t.balance.results : t.balance.resultsSoFar}</h2>
        <Button icon="download" onClick={save}>
          {t.balance.saveResults}
        </Button>
      </header>
      {!isWhole && !isRunning && (
        <p role="status">{progress ? t.balance.cut(progress) : t.balance.maybeCut}</p>
      )}
      {inHeats && <p>{t.balance.heats}</p>}
      <BalanceChart rows={rows} />
    </section>
  );
}

export function BalancePage({ route }: { route: Route }) {
  const { mode, games, strength, seed, choices: kept } = lab.value;
  const several = mode === "compare";
  const choices = kept.length > 0 ? kept.slice(0, several ? undefined : 1) : [chosenRules.value];
  const active = running.value;
  const runs = useItems(balanceRuns);
  const named = runs?.find(({ id }) => id === route.query.get("kept"));
  const shown = named ?? active?.run ?? runs?.[0];
  const { done = 0, total = 1 } = active?.run?.progress ?? {};
  const progress = useRef<HTMLDivElement>(null);
  const reporting = Boolean(active?.run);
  useEffect(() => {
    // On a phone the form fills the screen, and the results would arrive out of sight.
    if (reporting) progress.current?.scrollIntoView();
  }, [reporting]);
  function run(): void {
    if (named) navigate(href("balance"));
    void startRun(planOf(choices));
  }

  return (
    <div class="page">
      <hgroup class="stack">
        <h1>{t.study.tools.balance.title}</h1>
        <p class="muted">{t.balance.intro}</p>
      </hgroup>
      <section class="card balance-form">
        <RuleSets choices={choices} several={several} />
        <div class="stack">
          <Segments
            label={t.balance.question}
            value={mode}
            options={optionsOf(t.balance.modes)}
            onChange={(value) => lab.update({ mode: value })}
          />
          <Segments
            label={t.balance.strength}
            value={strength}
            options={optionsOf(t.balance.strengths)}
            onChange={(value) => lab.update({ strength: value })}
          />
          <div class="filters">
            <Segments
              label={t.balance.games}
              value={games}
              options={GAME_COUNTS.map((value) => ({ value, label: String(value) }))}
              onChange={(value) => lab.update({ games: value })}
            />
            <TextField label={t.balance.seed} value={seed} onInput={(value) => lab.update({ seed: value })} />
          </div>
          {active ? (
            <div ref={progress} class="balance-progress">
              <Progress
                words={active.run ? t.balance.progress({ done, total }) : t.analysis.thinking}
                share={done / total}
                onStop={active.stop}
              />
            </div>
          ) : (
            <Button look="primary" icon="play" onClick={run}>
              {t.balance.run}
            </Button>
          )}
          <ErrorLine error={failure.value} />
        </div>
      </section>
      {shown && <Results run={shown} isRunning={shown.id === active?.run?.id} />}
      {!active && (
        <KeptList
          heading={t.balance.kept}
          folder={balanceRuns}
          nameOf={nameOf}
          hrefOf={(one) => keptHref("balance", one)}
        />
      )}
      <section class="stack">
        <h2>{t.balance.shipped}</h2>
        <BalanceChart rows={measured} />
      </section>
    </div>
  );
}
