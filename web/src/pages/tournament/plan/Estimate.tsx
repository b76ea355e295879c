import { engine, referee } from "../../../core/index.ts";
import type { Format, Plan } from "../../../core/tournament-protocol.ts";
import type { TimeControl } from "../../../online/protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { durationText, minutesFor, suggestedFormat } from "./estimate.ts";

interface Props {
  plan: Partial<Plan>;
  players: number;
  rules: string;
  clock: TimeControl | null;
  roundMinutes: number;
  /** Without it, no other format is suggested. */
  onFormat?: (format: Format) => unknown;
}

export function Estimate({ plan, players, rules, clock, roundMinutes, onFormat }: Props) {
  const outline = useAsync(
    () => engine.call("outline", { plan, players }),
    [JSON.stringify(plan), players],
  ).value;
  const size = useAsync(() => referee.call("rules", { rules }), [rules]).value?.plan.size;
  if (!outline || !size || players < 2) return null;
  const { rounds, games, mostPlayers } = outline;
  const time = durationText(minutesFor(outline, size, clock, roundMinutes));
  const suggested = suggestedFormat(players, clock);
  return (
    <div class="stack estimate" aria-live="polite">
      <strong>
        {players > mostPlayers
          ? t.tournament.tooMany({ most: mostPlayers })
          : t.tournament.estimate({ players, rounds, games, time })}
      </strong>
      {onFormat && suggested !== outline.plan.format && (
        <Button icon="bulb" onClick={() => onFormat(suggested)}>
          {t.tournament.suggestion({ players, format: t.tournament.formats[suggested] })}
        </Button>
      )}
    </div>
  );
}
