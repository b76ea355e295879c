import { useMemo } from "preact/hooks";
import { SIDES } from "../board/types.ts";
import { presetOf } from "../rules/choice.ts";
import { Button } from "../ui/Button.tsx";
import { AnySelect, TextField } from "../ui/fields.tsx";
import { t } from "../words/index.ts";
import {
  conditionsIn,
  type Facts,
  type GameFilter,
  NO_FILTER,
  needsPlayer,
  playersIn,
  RESULTS,
} from "./filter.ts";

const MOST_SUGGESTED = 200;

interface Props {
  filter: GameFilter;
  onChange: (filter: GameFilter) => void;
  /** All the games, from which the players and the rules are offered. */
  games: readonly Facts[];
  /** The fields that the page has no use for. */
  without?: (keyof GameFilter)[];
}

function titleOfFamily(family: string): string {
  const [name = "", size] = family.split(" ");
  const preset = presetOf(name);
  return t.rules.title({
    name: preset?.title ?? (name || t.rules.custom),
    size: Number(size) === preset?.size ? 0 : Number(size),
    houseRules: false,
  });
}

export function PlayerField({ filter, onChange, games }: Props) {
  const players = useMemo(() => playersIn(games).slice(0, MOST_SUGGESTED), [games]);
  return (
    <TextField
      label={t.filter.player}
      value={filter.player}
      suggestions={players}
      onInput={(player) => onChange({ ...filter, player })}
    />
  );
}

export function FilterFields(props: Props) {
  const { filter, onChange, games, without = [] } = props;
  const families = useMemo(() => [...new Set(games.flatMap(({ family }) => family ?? []))].sort(), [games]);
  const select = (name: "side" | "rules" | "result", options: [value: string, label: string][]) =>
    !without.includes(name) && (
      <AnySelect
        label={t.filter[name]}
        value={filter[name]}
        options={options}
        onChange={(value) => onChange({ ...filter, [name]: value })}
      />
    );
  const day = (name: "from" | "to") => (
    <TextField
      isDay
      label={t.filter[name]}
      value={filter[name]}
      onInput={(value) => onChange({ ...filter, [name]: value })}
    />
  );
  return (
    <div class="filters">
      {!without.includes("player") && <PlayerField {...props} />}
      {select(
        "side",
        SIDES.map((side) => [side, t.sides[side]]),
      )}
      {select(
        "rules",
        families.map((family) => [family, titleOfFamily(family)]),
      )}
      {select(
        "result",
        RESULTS.map((result) => [result, t.filter.results[result]]),
      )}
      {day("from")}
      {day("to")}
      {without.includes("player") || (
        <Button disabled={conditionsIn(filter) === 0} onClick={() => onChange(NO_FILTER)}>
          {t.filter.clear}
        </Button>
      )}
      {needsPlayer(filter) && !filter.player.trim() && <p class="muted small">{t.filter.whose}</p>}
    </div>
  );
}
