// What any rules string is called. Only the core can tell which named game it is.
import { type Signal, signal } from "@preact/signals";
import { referee } from "../core/index.ts";
import type { Lineage } from "../core/protocol.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { t } from "../words/index.ts";
import { presetOf, presets, type RulesChoice } from "./choice.ts";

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

export function titleOfRules(rules: string, isAtOdds = false): string {
  const lineage = lineageOf(rules);
  const preset = presetOf(lineage?.preset ?? rules);
  if (!lineage || !preset) return preset?.title ?? (lineage ? t.rules.custom : "");
  const size = lineage.size === preset.size ? 0 : lineage.size;
  const houseRules = lineage.with.length + lineage.without.length > 0;
  if (!lineage.exact && !isAtOdds && !size && !houseRules) return t.rules.otherStart({ name: preset.title });
  return t.rules.title({ name: preset.title, size, houseRules });
}

export const titleOfGame = ({
  title,
  rules,
  handicap,
}: Pick<SavedGame, "title" | "rules" | "handicap">): string =>
  title || titleOfRules(rules, Boolean(handicap));

/** What sets a game apart: its place in a match, or its handicap. */
export const remarkOnGame = ({ match, handicap }: SavedGame): string | undefined =>
  match ? t.play.matchGame({ number: match.first ? 2 : 1 }) : handicap && t.play.handicap(handicap);

/** As the picker would have it. Nothing until the core has answered. */
export function choiceOfRules(rules: string): RulesChoice | undefined {
  const lineage = lineageOf(rules);
  if (!lineage) return undefined;
  const base = lineage.preset ?? "";
  const size = lineage.size === presetOf(base)?.size ? 0 : lineage.size;
  return { base, size, with: [...lineage.with], without: [...lineage.without] };
}

/** A game's title and each house rule. `place` tells rules apart that are no named game's. */
export function titleOfChoice({ base, size, ...changes }: RulesChoice, place: number): string {
  const label = (name: string) =>
    (t.rules.switches as Record<string, { label: string } | undefined>)[name]?.label ?? name;
  const name = presetOf(base)?.title ?? t.balance.custom({ number: place + 1 });
  const without = changes.without.map((rule) => t.balance.without({ rule: label(rule) }));
  return [t.rules.title({ name, size, houseRules: false }), ...changes.with.map(label), ...without].join(
    " · ",
  );
}
