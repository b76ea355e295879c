import "./learn.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { href, type Route } from "../../app/router.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { placePieces } from "../../board/position.ts";
import type { BoardPlan } from "../../board/types.ts";
import { arrowOf } from "../../game/marks.ts";
import { choiceOf, chosenRules, resolveRules, titleOf } from "../../rules/choice.ts";
import { HOUSE_RULES, HouseRuleDiagram, isOn } from "../../rules/house-rules.tsx";
import { RulesPickerDialog } from "../../rules/RulesPickerDialog.tsx";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { PLANS, PRESET, progressName } from "../strategy/plans.ts";
import { LessonScreen } from "./LessonScreen.tsx";
import { LESSON_SIZE, LESSONS, type Lesson } from "./lessons.ts";
import { isDone } from "./progress.ts";

const GROUPS = ["basics", "house", "further"] as const;
const PLAN: BoardPlan = {
  size: LESSON_SIZE,
  throne: ["d4"],
  corners: ["a1", "a7", "g1", "g7"],
  camps: [],
  homes: "",
};

function Picture({ lesson }: { lesson: Lesson }) {
  const [task] = lesson.steps[0] ?? [];
  const arrows = task?.solution.flatMap((move) => arrowOf(move, "good", 1.4));
  return <Diagram plan={PLAN} position={placePieces(task?.pieces ?? "", LESSON_SIZE)} marks={arrows} />;
}

interface TileProps {
  /** The lesson's address. */
  path: string;
  words: { title: string; summary: string };
  done: boolean;
  inForce?: boolean;
  children: ComponentChildren;
}

function Tile({ path, words, done, inForce, children }: TileProps) {
  return (
    <li>
      <a class="lesson-tile card" href={href(path)}>
        {children}
        <div>
          <h3>{words.title}</h3>
          <p class="muted small">{words.summary}</p>
          <div class="row">
            {done && (
              <span class="badge good">
                <Icon name="check" />
                {t.learn.done}
              </span>
            )}
            {inForce && <span class="badge">{t.learn.inYourRules}</span>}
          </div>
        </div>
      </a>
    </li>
  );
}

function LessonTile({ lesson, switches }: { lesson: Lesson; switches: readonly string[] }) {
  const rule = HOUSE_RULES.find(({ name }) => name === lesson.id);
  return (
    <Tile
      path={`learn/${lesson.id}`}
      words={t.learn.lessons[lesson.id]}
      done={isDone(lesson.id)}
      inForce={rule && isOn(rule, switches)}
    >
      {rule ? <HouseRuleDiagram rule={rule} /> : <Picture lesson={lesson} />}
    </Tile>
  );
}

function Strategy() {
  const board = useAsync(() => resolveRules(choiceOf(PRESET)), []).value?.plan;
  return (
    <section class="stack">
      <h2>{t.strategy.title}</h2>
      <p class="muted">{t.strategy.intro}</p>
      <ul class="tiles">
        {PLANS.map((plan) => (
          <Tile
            key={plan.id}
            path={`strategy/${plan.id}`}
            words={t.strategy.lessons[plan.id]}
            done={isDone(progressName(plan))}
          >
            {board ? (
              <Diagram plan={board} position={plan.exercises[0]?.position ?? ""} />
            ) : (
              <span class="diagram" />
            )}
          </Tile>
        ))}
      </ul>
    </section>
  );
}

function Contents() {
  const [choosing, setChoosing] = useState(false);
  const choice = chosenRules.value;
  const switches = useAsync(() => resolveRules(choice), [choice]).value?.switches ?? [];
  return (
    <div class="page">
      <header class="stack">
        <h1>{t.learn.title}</h1>
        <p class="lead">{t.learn.intro}</p>
        <div class="row">
          <Button icon="sliders" onClick={() => setChoosing(true)}>
            {t.rules.rulesOf({ title: titleOf({ ...choice, size: 0 }) })}
          </Button>
          <Button icon="book" href={href("history")}>
            {t.history.title}
          </Button>
          <Button icon="print" href={href("sheet")}>
            {t.sheet.title}
          </Button>
        </div>
      </header>
      {GROUPS.map((group) => (
        <section key={group} class="stack">
          <h2>{t.learn.groups[group]}</h2>
          <ul class="tiles">
            {LESSONS.filter((lesson) => lesson.group === group).map((lesson) => (
              <LessonTile key={lesson.id} lesson={lesson} switches={switches} />
            ))}
          </ul>
        </section>
      ))}
      <Strategy />
      {choosing && (
        <RulesPickerDialog choice={choice} onChange={chosenRules.update} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}

export function LearnPage({ route }: { route: Route }) {
  const [id] = route.path;
  if (!id) return <Contents />;
  const lesson = LESSONS.find((candidate) => candidate.id === id);
  return lesson ? <LessonScreen key={id} lesson={lesson} /> : <Problem title={t.app.notFound} />;
}
