import "./puzzles.css";
import { href, type Route } from "../../../app/router.ts";
import { SIDES } from "../../../board/types.ts";
import type { Puzzle } from "../../../core/study-protocol.ts";
import { GRADES } from "../../../core/study-protocol.ts";
import { nameIn } from "../../../game/filter.ts";
import { presets } from "../../../rules/choice.ts";
import { Button } from "../../../ui/Button.tsx";
import { AnySelect } from "../../../ui/fields.tsx";
import { Problem } from "../../../ui/Problem.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { fetchShipped, nextOf, OWN, own, stateOf, wanted, wish } from "./collection.ts";
import { MorePuzzles } from "./MorePuzzles.tsx";
import { Trainer } from "./Trainer.tsx";

const STATE_SIGNS = { fresh: "", helped: "·", solved: "✓" };

const solvedOf = (puzzles: readonly Puzzle[]): string =>
  t.puzzles.solvedCount({
    solved: puzzles.filter((puzzle) => stateOf(puzzle) === "solved").length,
    total: puzzles.length,
  });

function Filters({ shipped }: { shipped: readonly Puzzle[] }) {
  const names = new Set(shipped.map(({ rules }) => nameIn(rules)));
  const themes = new Set([...shipped, ...own.value.puzzles].flatMap((puzzle) => puzzle.themes));
  const field = (name: keyof typeof wish.value, options: [value: string, label: string][]) => (
    <AnySelect
      label={t.puzzles[name]}
      value={wish.value[name]}
      options={options}
      onChange={(value) => wish.update({ [name]: value })}
    />
  );
  const named = presets.filter(({ name }) => names.has(name));
  return (
    <div class="filters">
      {field("game", [
        ...named.map(({ name, title }): [string, string] => [name, title]),
        [OWN, t.puzzles.yours],
      ])}
      {field(
        "side",
        SIDES.map((side) => [side, t.sides[side]]),
      )}
      {field(
        "grade",
        GRADES.map((grade) => [grade, t.puzzles.grades[grade]]),
      )}
      {field(
        "theme",
        Object.entries(t.puzzles.themes).filter(([theme]) => themes.has(theme)),
      )}
    </div>
  );
}

/** Those of one grade, numbered by their place among all `puzzles`. */
function Grade({ grade, puzzles }: { grade: Puzzle["grade"]; puzzles: readonly Puzzle[] }) {
  const graded = puzzles.filter((puzzle) => puzzle.grade === grade);
  if (graded.length === 0) return null;
  return (
    <details class="card puzzle-grade" open={graded.length === puzzles.length}>
      <summary>
        <strong>{t.puzzles.grades[grade]}</strong> <span class="muted">{solvedOf(graded)}</span>
      </summary>
      <ol class="puzzle-grid">
        {graded.map((puzzle) => {
          const [place, state] = [puzzles.indexOf(puzzle) + 1, stateOf(puzzle)];
          return (
            <li key={puzzle.id}>
              <a
                class={state}
                href={href(`puzzles/${puzzle.id}`)}
                aria-label={t.puzzles.tile({
                  place,
                  grade: t.puzzles.grades[grade],
                  state: t.puzzles.states[state],
                })}
                title={t.puzzles.states[state]}
              >
                {place}
                {STATE_SIGNS[state]}
              </a>
            </li>
          );
        })}
      </ol>
    </details>
  );
}

function PuzzleList({ shipped }: { shipped: readonly Puzzle[] }) {
  const puzzles = wanted(shipped);
  const next = nextOf(puzzles);
  return (
    <div class="page">
      <header class="row apart">
        <hgroup>
          <h1>{t.study.tools.puzzles.title}</h1>
          <p class="muted">{puzzles.length ? solvedOf(puzzles) : t.puzzles.noMatch}</p>
        </hgroup>
        <Button look="primary" icon="play" disabled={!next} href={href(`puzzles/${next?.id}`)}>
          {t.puzzles.next}
        </Button>
      </header>
      <Filters shipped={shipped} />
      <div class="stack">
        {GRADES.map((grade) => (
          <Grade key={grade} grade={grade} puzzles={puzzles} />
        ))}
      </div>
      <MorePuzzles />
    </div>
  );
}

export function PuzzlesPage({ route }: { route: Route }) {
  const { value: shipped, error } = useAsync(fetchShipped, []);
  if (error) return <Problem title={t.app.pageFailed} error={error} />;
  if (!shipped) return null;
  const [id] = route.path;
  if (!id) return <PuzzleList shipped={shipped} />;
  const puzzle = [...own.value.puzzles, ...shipped].find((other) => other.id === id);
  if (!puzzle) {
    return (
      <Problem title={t.puzzles.missing}>
        <Button href={href("puzzles")}>{t.puzzles.all}</Button>
      </Problem>
    );
  }
  return <Trainer key={id} puzzle={puzzle} next={nextOf(wanted(shipped), puzzle)} />;
}
