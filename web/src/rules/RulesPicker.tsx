import "./rules.css";
import { useId, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram.tsx";
import { Button } from "../ui/Button.tsx";
import { Segments, TextField, Toggle } from "../ui/fields.tsx";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import { BalanceKey, PresetBalance, switchWords } from "./BalanceNote.tsx";
import {
  choiceOf,
  presetOf,
  presets,
  type RulesChoice,
  resolveRules,
  SIZES,
  withSwitches,
} from "./choice.ts";
import { HOUSE_RULES, type HouseRule, HouseRuleDiagram, isOn, switchesOf } from "./house-rules.tsx";
import { advice } from "./measured.ts";

export interface PickerProps {
  choice: RulesChoice;
  onChange: (choice: RulesChoice) => void;
}

function PresetTile(props: {
  base: string;
  title: string;
  group: string;
  checked: boolean;
  onPick: () => void;
}) {
  const rules = useAsync(() => resolveRules(choiceOf(props.base)), [props.base]).value;
  const size = rules ? t.rules.size({ size: rules.plan.size }) : "";
  return (
    <label class="preset card">
      {rules ? <Diagram plan={rules.plan} position={rules.plan.homes} /> : <span class="diagram" />}
      <strong>{props.title.replace(size, "")}</strong> <span class="muted">{size}</span>
      <PresetBalance name={props.base} />
      <input
        class="covering"
        type="radio"
        name={props.group}
        checked={props.checked}
        onChange={props.onPick}
      />
    </label>
  );
}

function Presets({ choice, onChange }: PickerProps) {
  const group = useId();
  const chosen = presetOf(choice.base);
  const custom = chosen ? [] : [{ name: choice.base, title: t.rules.custom }];
  return (
    <fieldset class="choices-field stack">
      <legend>
        <h2>{t.rules.namedGames}</h2>
      </legend>
      <div class="presets">
        {[...custom, ...presets].map(({ name, title }) => (
          <PresetTile
            key={name}
            base={name}
            title={title}
            group={group}
            checked={name === (chosen?.name ?? choice.base)}
            onPick={() => onChange(choiceOf(name))}
          />
        ))}
      </div>
      <BalanceKey />
      {chosen && (
        <p>
          <strong>{chosen.title}.</strong> {chosen.summary} <span class="muted small">{chosen.source}</span>
        </p>
      )}
    </fieldset>
  );
}

interface HouseRuleProps {
  rule: HouseRule;
  choice: RulesChoice;
  switches: readonly string[];
  onSet: (wanted: Record<string, boolean>) => void;
}

function HouseRuleSwitch({ rule, choice, switches, onSet }: HouseRuleProps) {
  const { name, option } = rule;
  const on = isOn(rule, switches);
  return (
    <li class="house-rule card">
      <Toggle
        {...switchWords(name, choice)}
        picture={<HouseRuleDiagram rule={rule} />}
        checked={on}
        onChange={(checked) => onSet(switchesOf(rule, checked))}
      />
      {on && option && (
        <Toggle
          {...switchWords(option.name, choice)}
          checked={switches.includes(option.name)}
          onChange={(checked) =>
            onSet({ [option.name]: checked, [name]: option.relation === "with" || !checked })
          }
        />
      )}
    </li>
  );
}

const RULES_STRING_EXAMPLE = "dim:7 ks:w start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/";
const FURTHER_SWITCHES = ["defenders-first", "shieldwall", "exit-fort", "encirclement"] as const;

function FurtherRules({
  choice,
  switches,
  onSet,
  onBase,
}: Omit<HouseRuleProps, "rule"> & { onBase: (rules: string) => void }) {
  const [text, setText] = useState("");
  return (
    <details class="card further-rules">
      <summary>{t.rules.further}</summary>
      <div class="stack">
        {FURTHER_SWITCHES.map((name) => (
          <Toggle
            key={name}
            {...switchWords(name, choice)}
            checked={switches.includes(name)}
            onChange={(on) => onSet({ [name]: on })}
          />
        ))}
        <div class="row copy-field">
          <TextField
            label={t.rules.rulesString}
            placeholder={RULES_STRING_EXAMPLE}
            value={text}
            onInput={setText}
          />
          <Button disabled={!text.trim()} onClick={() => onBase(text.trim())}>
            {t.rules.use}
          </Button>
        </div>
      </div>
    </details>
  );
}

/** The named games, the board's size and the house rules. `sized` is off where the page sets the size itself. */
export function RulesPicker({ choice, onChange, sized = true }: PickerProps & { sized?: boolean }) {
  const base = useAsync(() => resolveRules(choiceOf(choice.base)), [choice.base]).value;
  const inherited = base?.switches ?? [];
  const resolved = useAsync(() => resolveRules(choice), [choice]);
  // Until the core has answered, and where it refuses, the controls show what was asked for.
  const asked = [...inherited.filter((name) => !choice.without.includes(name)), ...choice.with];
  const switches = resolved.pending || resolved.error ? asked : (resolved.value?.switches ?? asked);
  const onSet = (wanted: Record<string, boolean>) => onChange(withSwitches(choice, inherited, wanted));
  const ownSize = base?.plan.size;

  return (
    <>
      <Presets choice={choice} onChange={onChange} />
      {sized && (
        <Segments
          label={t.rules.boardSize}
          value={choice.size || ownSize}
          options={SIZES.map((size) => ({ value: size, label: String(size) }))}
          onChange={(size = 0) => onChange({ ...choice, size: size === ownSize ? 0 : size })}
        />
      )}
      <section class="stack">
        <h2>{t.rules.houseRules}</h2>
        <p class="muted">{t.rules.houseRulesIntro}</p>
        <p class="muted small">{t.balance.switchKey(advice.value)}</p>
        <ul class="tiles">
          {HOUSE_RULES.map((rule) => (
            <HouseRuleSwitch key={rule.name} rule={rule} choice={choice} switches={switches} onSet={onSet} />
          ))}
        </ul>
        <FurtherRules
          choice={choice}
          switches={switches}
          onSet={onSet}
          onBase={(rules) => onChange(choiceOf(rules))}
        />
      </section>
    </>
  );
}
