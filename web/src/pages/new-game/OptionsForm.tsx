import { StoneIcon } from "../../board/art/Stones.tsx";
import { LEVELS } from "../../store/saved-game.ts";
import { type Option, Segments, Select, TextField, Toggle } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { type GameOptions, gameOptions } from "./options.ts";

const MINUTES = [0, 1, 3, 5, 10, 15, 30, 60];
const INCREMENT_SECONDS = [0, 2, 5, 10, 30];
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
      <Segments
        label={t.newGame.level({ name: Object.values(t.newGame.levels)[level.value - 1] ?? "" })}
        options={LEVELS.map((value: number) => ({ value, label: String(value) }))}
        {...level}
      />
      <Segments label={t.newGame.yourSide} options={sideOptions()} {...bind("side")} />
    </>
  );
}

function NameField({ option, label }: { option: "firstName" | "secondName"; label: string }) {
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
