// How fair each named game and each switch proved, for the rules picker.
import { href } from "../app/router.ts";
import { t } from "../words/index.ts";
import { DEFAULT_CHOICE } from "./choice.ts";
import type { SwitchName } from "./house-rules.tsx";
import { measured, strongest } from "./measured.ts";

export function PresetBalance({ name }: { name: string }) {
  const row = strongest(name);
  return row ? (
    <span class="muted preset-balance">
      {" "}
      {t.study.chance({ side: "defenders", share: row.defenders_score })}
    </span>
  ) : null;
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
  // The table names its rows as `tafl balance --variations` does.
  const before = name === "open-corners" ? `${DEFAULT_CHOICE.base} + edge-escape` : DEFAULT_CHOICE.base;
  const row = strongest(`${before} + ${name}`);
  const base = measured.find((other) => other.label === before && other.nodes === row?.nodes);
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
