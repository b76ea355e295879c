// A bare list of moves often fits several games and is then read as the classic one, so the user may name its rules.
import type { ReadOptions } from "../core/protocol.ts";
import { presetOf, presets } from "../rules/choice.ts";
import { t } from "../strings/index.ts";
import { Select } from "../ui/fields.tsx";

/** `playedUnder` is the name of a preset, for the records that name no rules. */
export function readOptions(playedUnder = ""): ReadOptions {
  return { presets: presets.map(({ rules }) => rules), rules: presetOf(playedUnder)?.rules };
}

export function PlayedUnder({ value, onChange }: { value: string; onChange: (preset: string) => void }) {
  const options = [
    { value: "", label: t.games.ownRules },
    ...presets.map(({ name, title }) => ({ value: name, label: title })),
  ];
  return <Select label={t.games.playedUnder} value={value} options={options} onChange={onChange} />;
}
