// The choices that an invitation, an offer and a tournament share.

import { CLOCKS, clockText, onlineOptions } from "../../online/terms.ts";
import { Segments, Select, Toggle } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { sideOptions } from "../new-game/OptionsForm.tsx";

export function SideAndLength() {
  const { side, match } = onlineOptions.value;
  return (
    <>
      <Segments
        label={t.newGame.yourSide}
        options={sideOptions()}
        value={side}
        onChange={(chosen) => onlineOptions.update({ side: chosen })}
      />
      <Segments
        label={t.newGame.format}
        options={[
          { value: false, label: t.newGame.single },
          { value: true, label: t.newGame.match },
        ]}
        value={match}
        onChange={(chosen) => onlineOptions.update({ match: chosen })}
      />
    </>
  );
}

export function TieBreakField() {
  return (
    <Toggle
      {...t.newGame.tieBreak}
      checked={onlineOptions.value.tieBreak}
      onChange={(tieBreak) => onlineOptions.update({ tieBreak })}
    />
  );
}

/** `value` is an index into CLOCKS. */
export function ClockField(props: { value: number; onChange: (clock: number) => void }) {
  return (
    <Select
      label={t.newGame.clock}
      options={CLOCKS.map((clock, value) => ({ value, label: clockText(clock) }))}
      {...props}
    />
  );
}
