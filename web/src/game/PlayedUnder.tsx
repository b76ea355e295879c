// A bare list of moves often fits several games so the user may name its rules before he is asked.
import { presetOf, presets } from "../rules/choice.ts";
import { Select } from "../ui/fields.tsx";
import { t } from "../words/index.ts";

/** `value` may also be a rules string that was chosen elsewhere on the page. */
export function PlayedUnder({ value, onChange }: { value: string; onChange: (preset: string) => void }) {
  const options = [
    { value: "", label: t.games.ownRules },
    ...presets.map(({ name, title }) => ({ value: name, label: title })),
    ...(value && !presetOf(value) ? [{ value, label: t.rules.custom }] : []),
  ];
  return <Select label={t.games.playedUnder} value={value} options={options} onChange={onChange} />;
}
