import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";

export interface OtherSeat {
  name: string;
  take: () => void;
}

/** Where private links have brought this browser more than one seat: which is in use, and a way to each other. */
export function OtherSeats({ own, others }: { own: string; others: readonly OtherSeat[] }) {
  if (others.length === 0) return null;
  return (
    <div class="card row apart other-seats" role="status">
      <p class="small">{t.online.severalSeats({ name: own })}</p>
      {others.map(({ name, take }) => (
        <Button key={name} onClick={take}>
          {t.online.switchSeat({ name })}
        </Button>
      ))}
    </div>
  );
}
