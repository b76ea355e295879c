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

/** Shows only to someone who runs a club. The value is a club's id, or empty. */
export function ClubField({ value, onChange }: { value: string; onChange: (club: string) => unknown }) {
  const clubs = useOwnClubs().filter(({ manager }) => manager);
  if (clubs.length === 0 || (value && !clubs.some(({ id }) => id === value))) return null;
  const options = [
    { value: "", label: t.tournament.noClub },
    ...clubs.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return <Select label={t.club.title} {...{ options, value, onChange }} />;
}
