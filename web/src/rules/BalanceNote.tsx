// How fair each named game and each switch proved, for the rules picker.
import { href } from "../app/router.ts";
import { t } from "../words/index.ts";
import { DEFAULT_CHOICE } from "./choice.ts";
import type { SwitchName } from "./house-rules.tsx";
import { advice, rowLabelled } from "./measured.ts";

export function PresetBalance({ name }: { name: string }) {
  const row = rowLabelled(name);
  return row ? (
    <span class="muted preset-balance">
      {" "}
      {t.study.chance({ side: "defenders", share: row.defenders_score })}
      <br />
      {t.advice.moves({ moves: Math.round(row.mean_moves) })}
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

/** A switch's label and detail, with what it does to the balance of the default game. */
export function switchWords(name: SwitchName) {
  const { label, detail } = t.rules.switches[name];
  // The table names its rows as `tafl balance --variations` does.
  const before = name === "open-corners" ? `${DEFAULT_CHOICE.base} + edge-escape` : DEFAULT_CHOICE.base;
  const row = rowLabelled(`${before} + ${name}`);
  const base = rowLabelled(before);
  if (!row || !base) return { label, detail };
  const [low, high] = row.interval;
  const note = t.balance.withSwitch({ from: base.defenders_score, to: row.defenders_score, low, high });
  return {
    label,
    detail: (
      <>
        {detail} <em class="switch-balance">{note}</em>
      </>
    ),
  };
}
