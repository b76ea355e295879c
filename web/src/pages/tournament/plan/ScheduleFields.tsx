import { useOwnClubs } from "../../../online/use-own-clubs.ts";
import { Select } from "../../../ui/fields.tsx";
import { t } from "../../../words/index.ts";
import { durationText } from "./estimate.ts";

const DAY = 24 * 60;
const ROUND_MINUTES = [0, 15, 30, 60, 120, ...[1, 3, 7, 14, 28, 56].map((days) => days * DAY)];

export function RoundLengthField({
  value,
  onChange,
}: {
  value: number;
  onChange: (minutes: number) => unknown;
}) {
  const lengths = [...new Set([...ROUND_MINUTES, value])];
  return (
    <>
      <Select
        label={t.tournament.roundLength}
        options={lengths.map((minutes) => ({
          value: minutes,
          label: minutes ? durationText(minutes) : t.tournament.noDeadlines,
        }))}
        {...{ value, onChange }}
      />
      {value > 0 && <p class="muted small">{t.tournament.deadlineRule}</p>}
    </>
  );
}

interface ClubProps {
  /** A club's id, or empty. */
  value: string;
  /** Its club so far, which this player may not run. */
  present?: { id: string; name: string } | null;
  onChange: (club: string) => unknown;
}

export function ClubField({ value, present, onChange }: ClubProps) {
  const own = useOwnClubs().filter(({ id, manager }) => manager && id !== present?.id);
  const clubs = [...(present ? [present] : []), ...own].map(({ id, name }) => ({ value: id, label: name }));
  if (clubs.length === 0) return null;
  return (
    <Select
      label={t.club.title}
      options={[{ value: "", label: t.tournament.noClub }, ...clubs]}
      {...{ value, onChange }}
    />
  );
}
