// One page of rules, to print and keep in the box of a wooden set.
import "./sheet.css";
import type { Route } from "../../app/router.ts";
import { StoneIcon } from "../../board/art/Stones.tsx";
import { Diagram } from "../../board/Diagram.tsx";
import { letterOf, readPosition } from "../../board/position.ts";
import { SIDES } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import type { RulesView } from "../../core/protocol.ts";
import { arrowOf } from "../../game/marks.ts";
import { choiceOf, chosenRules, resolveRules } from "../../rules/choice.ts";
import { RulesInWords } from "../../rules/RulesInWords.tsx";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { say, t } from "../../words/index.ts";
import { type Figure, figuresFor } from "./figures.ts";

/** Longer rules are printed in smaller type. */
const LETTERS_ON_A_PAGE = 1800;

function SetUp({ rules }: { rules: RulesView }) {
  const pieces = [...readPosition(rules.plan.homes).values()];
  const kinds = [...new Map(pieces.map((piece) => [letterOf(piece), piece]))].sort();
  return (
    <section class="sheet-set-up">
      <Diagram plan={rules.plan} position={rules.plan.homes} label={t.sheet.setUp} />
      <div>
        <h2>{t.sheet.setUp}</h2>
        <p>{t.newGame.firstMove({ size: rules.plan.size, side: rules.turn })}</p>
        <ul>
          {kinds.map(([letter, piece]) => (
            <li key={letter}>
              <StoneIcon piece={piece} />
              {t.sheet.pieces({
                piece: t.core.piece.one(piece),
                count: pieces.filter((other) => letterOf(other) === letter).length,
              })}
            </li>
          ))}
        </ul>
        {SIDES.map((side) => (
          <p key={side}>
            <strong>{t.sides[side]}</strong> · {say(rules.goals[side])}
          </p>
        ))}
      </div>
    </section>
  );
}

function Illustration({ caption, attempt: { task, rules, view } }: Figure) {
  const arrows = task.solution.flatMap((move) => arrowOf(move, "info", 1.4));
  return (
    <figure>
      <Diagram plan={rules.plan} position={view.position} marks={arrows} />
      <figcaption>{t.sheet.figures[caption]}</figcaption>
    </figure>
  );
}

async function load(given: string | null) {
  const rules = await resolveRules(given ? choiceOf(given) : chosenRules.peek());
  return { rules, figures: await figuresFor(referee, rules) };
}

export function SheetPage({ route }: { route: Route }) {
  const { value, error } = useAsync(() => load(route.query.get("rules")), [route]);
  if (error) return <Problem title={t.editor.badRules} error={error} />;
  if (!value) return null;
  const { rules, figures } = value;
  const letters = rules.words.flatMap(({ sentences }) => sentences.map(say)).join("").length;
  return (
    <div class="page sheet" style={{ "--fit": Math.min(1, Math.sqrt(LETTERS_ON_A_PAGE / letters)) }}>
      <header class="row apart">
        <h1>{t.rules.rulesOf({ title: titleOfRules(rules.rules) })}</h1>
        <Button look="primary" icon="print" onClick={() => print()}>
          {t.sheet.print}
        </Button>
      </header>
      <SetUp rules={rules} />
      <RulesInWords rules={rules} />
      <div class="sheet-figures">
        {figures.map((figure) => (
          <Illustration key={figure.caption} {...figure} />
        ))}
      </div>
    </div>
  );
}
