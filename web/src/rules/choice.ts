// Which rules the user wants: a named game or a rules string, and changes to it. The core works out the result.
import presetList from "@built/presets.json";
import * as v from "valibot";
import { referee } from "../core/index.ts";
import type { Handicap, RulesView } from "../core/protocol.ts";
import { count, listOf, preference, text } from "../store/preference.ts";
import { t } from "../words/index.ts";
import type { choiceShape } from "./choice-shape.ts";

/** Their words follow the language in use. */
export const presets = presetList.map((preset) => ({
  ...preset,
  get title(): string {
    return t.presets[preset.name]?.title ?? preset.title.replace(/(\d)x(\d)/, "$1×$2");
  },
  get summary(): string {
    return (t.presets[preset.name] ?? preset).summary;
  },
  get source(): string {
    return (t.presets[preset.name] ?? preset).source;
  },
}));

export type RulesChoice = v.InferOutput<typeof choiceShape>;

export const SIZES = [5, 7, 9, 11, 13, 15, 17, 19];

export const choiceOf = (base: string): RulesChoice => ({ base, with: [], without: [], size: 0 });

/** The first preset is the default game. */
export const DEFAULT_CHOICE = choiceOf(presets[0]?.name ?? "");

/** The rules last chosen, which lessons and the next game start from. */
export const chosenRules = preference("rules", 1, {
  base: text(DEFAULT_CHOICE.base),
  with: listOf(v.string()),
  without: listOf(v.string()),
  size: count(0),
});

export const presetOf = (base: string) => presets.find(({ name, rules }) => name === base || rules === base);

export function resolveRules(choice: RulesChoice, handicap?: Handicap): Promise<RulesView> {
  const rules = presetOf(choice.base)?.rules ?? choice.base;
  // Only a rules string has colons, and the core would answer a mistyped name with a list of its keys.
  if (!rules.includes(":"))
    return Promise.reject(
      new Error(t.rules.unknown({ name: rules, known: presets.map(({ name }) => name) })),
    );
  return referee.call("rules", {
    rules,
    with: choice.with,
    without: choice.without,
    size: choice.size || undefined,
    handicap,
  });
}

export function titleOf(choice: RulesChoice): string {
  const changes = choice.with.length + choice.without.length;
  const name = presetOf(choice.base)?.title ?? t.rules.custom;
  return t.rules.title({ name, size: choice.size, houseRules: changes > 0 });
}

/** Sets switches on or off, keeping only the differences from the base, so that switching back restores it. */
export function withSwitches(
  choice: RulesChoice,
  base: readonly string[],
  wanted: Record<string, boolean>,
): RulesChoice {
  const untouched = (name: string) => !(name in wanted);
  const differing = Object.keys(wanted).filter((name) => wanted[name] !== base.includes(name));
  return {
    ...choice,
    with: [...choice.with.filter(untouched), ...differing.filter((name) => wanted[name])],
    without: [...choice.without.filter(untouched), ...differing.filter((name) => !wanted[name])],
  };
}
