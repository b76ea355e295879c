// What any rules string is called. Only the core can tell which named game it is.
import { type Signal, signal } from "@preact/signals";
import { referee } from "../core/index.ts";
import type { Lineage } from "../core/protocol.ts";
import { t } from "../words/index.ts";
import { presetOf, presets } from "./choice.ts";

const known = new Map<string, Signal<Lineage | undefined>>();

export const askLineage = (rules: string): Promise<Lineage> =>
  referee.call("lineage", { rules, presets: presets.map((preset) => preset.rules) });

/** Nothing until the core has answered; a component that has asked is then drawn again. */
export function lineageOf(rules: string): Lineage | undefined {
  const held = known.get(rules);
  if (held) return held.value;
  const answer = signal<Lineage | undefined>(undefined);
  known.set(rules, answer);
  askLineage(rules).then(
    (lineage) => Object.assign(answer, { value: lineage }),
    () => known.delete(rules),
  );
  return answer.value;
}

export function titleOfRules(rules: string): string {
  const lineage = lineageOf(rules);
  const preset = presetOf(lineage?.preset ?? rules);
  if (!lineage || !preset) return preset?.title ?? (lineage ? t.rules.custom : "");
  const size = lineage.size === preset.size ? 0 : lineage.size;
  const houseRules = lineage.with.length + lineage.without.length > 0;
  if (!lineage.exact && !size && !houseRules) return t.rules.otherStart({ name: preset.title });
  return t.rules.title({ name: preset.title, size, houseRules });
}

export const titleOfGame = ({ title, rules }: { title?: string; rules: string }): string =>
  title || titleOfRules(rules);
