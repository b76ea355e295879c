import { StoneIcon } from "../../board/art/Stones.tsx";
import { SIDES } from "../../board/types.ts";
import { LEVELS } from "../../store/saved-game.ts";
import { type Option, Segments, Select, TextField, Toggle } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { type GameOptions, gameOptions, MATCHED, takesHandicap } from "./options.ts";

const MINUTES = [0, 1, 3, 5, 10, 15, 30, 60];
const INCREMENT_SECONDS = [0, 2, 5, 10, 30];
const MEN_GIVEN = [1, 2, 3, 4, 5, 6, 8, 10, 12];
const LONGEST_NAME = 40;

export const sideOptions = (): Option<GameOptions["side"]>[] => [
  {
    value: "attackers",
    label: t.sides.attackers,
    picture: <StoneIcon piece={{ side: "attackers", role: "soldier" }} />,
  },
  {
    value: "defenders",
    label: t.sides.defenders,
    picture: <StoneIcon piece={{ side: "defenders", role: "king" }} />,
  },
  { value: "random", label: t.newGame.random },
];

/** The value and the handler of the field that edits one option. */
function bind<Key extends keyof GameOptions>(key: Key) {
  return {
    value: gameOptions.value[key],
    onChange: (value: GameOptions[Key]) => gameOptions.update({ [key]: value }),
  };
}

function AgainstComputer() {
  const level = bind("level");
  return (
    <>
      <Toggle
        {...t.newGame.matched}
        checked={level.value === MATCHED}
        onChange={(on) => level.onChange(on ? MATCHED : LEVELS[0])}
      />
      {level.value !== MATCHED && (
        <Segments
          label={t.newGame.level({ name: Object.values(t.newGame.levels)[level.value - 1] ?? "" })}
          options={LEVELS.map((value: number) => ({ value, label: String(value) }))}
          {...level}
        />
      )}
      <Segments label={t.newGame.yourSide} options={sideOptions()} {...bind("side")} />
      <NameField option="ownName" label={t.newGame.yourName} />
    </>
  );
}

function NameField({ option, label }: { option: "ownName" | "firstName" | "secondName"; label: string }) {
  const { value, onChange } = bind(option);
  return (
    <TextField
      label={label}
      placeholder={t.newGame.optional}
      maxLength={LONGEST_NAME}
      value={value}
      onInput={onChange}
    />
  );
}

function HandicapFields() {
  const giver = bind("giver");
  return (
    <div class="row">
      <Select
        label={t.newGame.handicap}
        options={(["", ...SIDES] as const).map((value) => ({
          value,
          label: value ? t.sides[value] : t.newGame.nobody,
        }))}
        {...giver}
      />
      {giver.value && (
        <Select
          label={t.newGame.menGiven}
          options={MEN_GIVEN.map((value) => ({ value, label: t.study.number({ value }) }))}
          {...bind("menGiven")}
        />
      )}
      {giver.value === "defenders" && <p class="muted small">{t.newGame.fewerDefenders}</p>}
    </div>
  );
}

export function OptionsForm() {
  const options = gameOptions.value;
  return (
    <>
      <Segments
        label={t.newGame.opponent}
        options={[
          { value: "computer", label: t.newGame.computer },
          { value: "person", label: t.newGame.twoPeople },
        ]}
        {...bind("opponent")}
      />
      {options.opponent === "computer" ? (
        <AgainstComputer />
      ) : (
        <div class="row">
          <NameField option="firstName" label={t.sides.attackers} />
          <NameField option="secondName" label={t.sides.defenders} />
        </div>
      )}
      <Segments
        label={t.newGame.format}
        options={[
          { value: "single", label: t.newGame.single },
          { value: "match", label: t.newGame.match },
        ]}
        {...bind("format")}
      />
      {takesHandicap(options) && <HandicapFields />}
      {options.format === "match" && (
        <Toggle {...t.newGame.tieBreak} checked={options.tieBreak} onChange={bind("tieBreak").onChange} />
      )}
      <div class="row">
        <Select
          label={t.newGame.clock}
          options={MINUTES.map((value) => ({
            value,
            label: value
              ? t.online.clocks.total({ amount: value, inMinutes: true, increment: 0 })
              : t.newGame.noClock,
          }))}
          {...bind("minutes")}
        />
        {options.minutes > 0 && (
          <Select
            label={t.newGame.increment}
            options={INCREMENT_SECONDS.map((value) => ({
              value,
              label: t.newGame.seconds({ seconds: value }),
            }))}
            {...bind("incrementSeconds")}
          />
        )}
      </div>
    </>
  );
}
