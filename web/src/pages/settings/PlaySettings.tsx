import { settings } from "../../store/settings.ts";
import { Toggle } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";

const SWITCHES = ["sound", "premoves", "coachCaptures", "coachKingLines", "coachRepetition"] as const;

/** The settings worth changing in the middle of a game. A rated one has no coaching. */
export function PlaySettings({ rated }: { rated?: boolean }) {
  return (
    <>
      {SWITCHES.filter((name) => !rated || !name.startsWith("coach")).map((name) => (
        <Toggle
          key={name}
          {...t.settings[name]}
          checked={settings.value[name]}
          onChange={(on) => settings.update({ [name]: on })}
        />
      ))}
    </>
  );
}
