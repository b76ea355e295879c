// How fair each named game and each switch proved, for the rules picker.
import { href } from "../app/router.ts";
import { t } from "../strings/index.ts";
import { DEFAULT_CHOICE } from "./choice.ts";
import type { SwitchName } from "./house-rules.tsx";
import { measured, strongest } from "./measured.ts";

export function PresetBalance({ name }: { name: string }) {
  const row = strongest((label) => label === name);
  return row ? <span class="muted preset-balance"> {t.balance.tile(row.defenders_score)}</span> : null;
}

export function BalanceKey() {
  return (
    <p class="muted small">
      {t.balance.pickerKey} <a href={href("balance")}>{t.study.tools.balance.title}</a>
    </p>
  );
}

/** A switch's label and detail, with what it does to the balance of the default game. */
export function switchWords(name: SwitchName) {
  const { label, detail } = t.rules.switches[name];
  const row = strongest((rules) => rules.endsWith(` + ${name}`));
  const before = row?.label.slice(0, row.label.lastIndexOf(" + ")) ?? DEFAULT_CHOICE.base;
  const base = measured.find((other) => other.label === before && other.nodes === row?.nodes);
  if (!row || !base) return { label, detail };
  const note = t.balance.withSwitch(base.defenders_score, row.defenders_score, row.interval);
  return {
    label,
    detail: (
      <>
        {detail} <em class="switch-balance">{note}</em>
      </>
    ),
  };
}
