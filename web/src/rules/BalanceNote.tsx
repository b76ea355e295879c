// How fair each named game and each switch proved, for the rules picker.
import { href } from "../app/router.ts";
import { t } from "../words/index.ts";
import { DEFAULT_CHOICE, presetOf, type RulesChoice } from "./choice.ts";
import type { SwitchName } from "./house-rules.tsx";
import { advice, rowLabelled } from "./measured.ts";
import { solutionText, solutionWith } from "./solved.ts";

export function PresetBalance({ name }: { name: string }) {
  const row = rowLabelled(name);
  const solution = solutionWith(name, 0, []);
  return row ? (
    <span class="muted preset-balance">
      {" "}
      {t.study.chance({ side: "defenders", share: row.defenders_score })}
      <br />
      {t.advice.moves({ moves: Math.round(row.mean_moves) })}
      {solution && <span class="solved"> {t.advice.solvedTag(solution)}</span>}
    </span>
  ) : null;
}

export function BalanceKey() {
  return (
    <p class="muted small">
      {t.balance.pickerKey(advice.value)} <a href={href("balance")}>{t.study.tools.balance.title}</a>
    </p>
  );
}

/** What a switch does to the balance of the default game. */
function measuredNote(switches: SwitchName[]): string | undefined {
  // The table names its rows as `tafl balance --variations` does.
  const labelWith = (some: string[]) => [DEFAULT_CHOICE.base, ...some].join(" + ");
  const row = rowLabelled(labelWith(switches));
  const base = rowLabelled(labelWith(switches.slice(0, -1)));
  if (!row || !base) return undefined;
  const [low, high] = row.interval;
  return t.balance.withSwitch({ from: base.defenders_score, to: row.defenders_score, low, high });
}

/** A switch's label and detail, with its result of best play on the chosen board, or else its measured effect. */
export function switchWords(name: SwitchName, { base, size }: RulesChoice) {
  const { label, detail } = t.rules.switches[name];
  const switches: SwitchName[] = name === "open-corners" ? ["edge-escape", name] : [name];
  const solution = solutionWith(presetOf(base)?.name ?? base, size, switches);
  const note = solution
    ? t.advice.solvedAlone({ size, verdict: solutionText(solution) })
    : measuredNote(switches);
  if (!note) return { label, detail };
  return {
    label,
    detail: (
      <>
        {detail} <em class="switch-balance">{note}</em>
      </>
    ),
  };
}
