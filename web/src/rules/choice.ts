// Which rules the user wants: a named game or a rules string, and changes to it. The core works out the result.
import presetList from "@built/presets.json";
import { referee } from "../core/index.ts";
import type { RulesView } from "../core/protocol.ts";
import { preference } from "../store/preference.ts";
import { t } from "../strings/index.ts";

export const presets = presetList.map((preset) => ({ ...preset, title: t.rules.presetTitle(preset.title) }));

export interface RulesChoice {
  /** A preset's name, or a rules string. */
  base: string;
  with: string[];
  without: string[];
  /** 0 keeps the base's own board. */
  size: number;
}

export const SIZES = [5, 7, 9, 11, 13, 15, 17, 19];

export const choiceOf = (base: string): RulesChoice => ({ base, with: [], without: [], size: 0 });

/** The first preset is the default game. */
export const DEFAULT_CHOICE = choiceOf(presets[0]?.name ?? "");

/** The rules last chosen, which lessons and the next game start from. */
export const chosenRules = preference<RulesChoice>("rules", 1, DEFAULT_CHOICE);

export const presetOf = (base: string) => presets.find(({ name, rules }) => name === base || rules === base);

export function resolveRules(choice: RulesChoice): Promise<RulesView> {
  const rules = presetOf(choice.base)?.rules ?? choice.base;
  // Only a rules string has colons, and the core would answer a mistyped name with a list of its keys.
  if (!rules.includes(":"))
    return Promise.reject(
      new Error(
        t.rules.unknown(
          rules,
          presets.map(({ name }) => name),
        ),
      ),
    );
  return referee.call("rules", {
    rules,
    with: choice.with,
    without: choice.without,
    size: choice.size || undefined,
  });
}

export function titleOf(choice: RulesChoice): string {
  const changes = choice.with.length + choice.without.length;
  return t.rules.title(presetOf(choice.base)?.title ?? t.rules.custom, choice.size, changes > 0);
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
