// How fair the chosen rules are, and which others are fairer.
import { useEffect } from "preact/hooks";
import { createCore } from "../core/index.ts";
import type { Handicap } from "../core/protocol.ts";
import type { BalanceRow, BalanceState } from "../core/study-protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Segments } from "../ui/fields.tsx";
import { ErrorLine } from "../ui/Problem.tsx";
import { useJob } from "../ui/use-job.ts";
import { t } from "../words/index.ts";
import type { RulesChoice } from "./choice.ts";
import {
  advice,
  advisedStrength,
  BEGINNERS,
  recommended,
  rowFor,
  type Strength,
  verdictText,
} from "./measured.ts";
import { solutionFor, solutionText } from "./solved.ts";
import { choiceOfRules, titleOfChoice } from "./titles.ts";

/** Beginners' games take next to no time. */
const GAMES = { beginners: 400, others: 100 };
/** Somebody who looks at the reply to a move, as a parent would. */
const GIVERS_LEVEL = 2;

const lab = createCore();
const workedOut = new Map<string, BalanceRow | undefined>();

/** A figure measured in advance, or else one that grows surer while the page is open. */
function useBalance(rules: string, strength: Strength) {
  const key = JSON.stringify([rules, strength]);
  const known = rowFor(rules, strength) ?? workedOut.get(key);
  const job = useJob<{ key: string; row?: BalanceRow }>();
  useEffect(() => {
    if (known) return job.reset();
    job.start(async (signal, report) => {
      const onProgress = ({ rows: [row] }: BalanceState) => report({ key, row });
      const { nodes, levels } = strength;
      const plan = {
        ruleSets: [{ label: "", rules }],
        strengths: levels ? [] : [nodes],
        levels: levels && [levels],
      };
      const { rows } = await lab.call(
        "balance",
        { ...plan, games: levels === BEGINNERS ? GAMES.beginners : GAMES.others, seed: 1 },
        { signal, onProgress },
      );
      workedOut.set(key, rows[0]);
    });
  }, [key]);
  return {
    row: known ?? (job.state?.key === key ? job.state.row : undefined),
    isFinal: Boolean(known),
    error: job.error,
  };
}

const factsOf = ({ defenders_score: score, mean_moves: moves, draws, games }: BalanceRow): string =>
  t.advice.facts({ score, moves: Math.round(moves), drawn: draws / games, any: draws > 0, games });

export function Fairness({ rules, handicap }: { rules: string; handicap?: Handicap }) {
  const atOdds = handicap && { nodes: 0, levels: { ...BEGINNERS, [handicap.side]: GIVERS_LEVEL } };
  const { row, isFinal, error } = useBalance(rules, atOdds ?? advisedStrength());
  const solution = solutionFor(rules);
  if (error) return <ErrorLine error={error} />;
  return (
    <div class="fairness" role="status" aria-busy={!isFinal}>
      <strong>{row ? verdictText(row) : t.advice.working}</strong>
      <span class="muted">
        {row && factsOf(row)} {row && !isFinal && t.advice.working}
      </span>
      {solution && <span class="solved">{solutionText(solution)}</span>}
    </div>
  );
}

export function Recommended({ onPick }: { onPick: (choice: RulesChoice) => void }) {
  const { strength } = advice.value;
  return (
    <section class="stack recommended">
      <Segments
        label={t.advice.figuresFor}
        value={strength}
        options={(["beginners", "engine"] as const).map((value) => ({
          value,
          label: t.advice.strengths[value],
        }))}
        onChange={(value) => advice.update({ strength: value })}
      />
      <h2>{t.advice.recommended}</h2>
      <ul class="tiles">
        {recommended(advisedStrength()).map((row) => {
          const choice = choiceOfRules(row.rules);
          return (
            <li key={row.label}>
              {choice && (
                <Button onClick={() => onPick(choice)}>
                  {titleOfChoice(choice, 0)} <span class="muted">{factsOf(row)}</span>
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
