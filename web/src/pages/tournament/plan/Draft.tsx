// A tournament that has yet to be made.
import "./plan.css";
import { navigate } from "../../../app/router.ts";
import type { Plan } from "../../../core/tournament-protocol.ts";
import { post } from "../../../online/api.ts";
import { tournamentKeys } from "../../../online/keys.ts";
import { tournamentHref } from "../../../online/links.ts";
import type { Created, TimeControl } from "../../../online/protocol.ts";
import { session, sessionIfAny } from "../../../online/session.ts";
import { LONGEST_NAME } from "../../../online/terms.ts";
import { TextField, Toggle } from "../../../ui/fields.tsx";
import { t } from "../../../words/index.ts";
import { Estimate } from "./Estimate.tsx";
import { PlanFields } from "./PlanFields.tsx";
import { ClubField, RoundLengthField } from "./ScheduleFields.tsx";

export interface Draft {
  name: string;
  /** As typed. It serves only the estimate. */
  players: string;
  plan: Partial<Plan>;
  roundMinutes: number;
  rated: boolean;
  club: string;
}

export const newDraft = (club: string): Draft => ({
  name: "",
  players: "6",
  plan: {},
  roundMinutes: 0,
  rated: false,
  club,
});

export async function createTournament(
  draft: Draft,
  rules: string,
  clock: TimeControl | null,
): Promise<void> {
  const own = sessionIfAny();
  const name = draft.name.trim() || t.pages.tournament;
  const { id, token } = await post<Created>(
    "tournaments",
    {
      ...draft.plan,
      name,
      rules,
      clock,
      round_minutes: draft.roundMinutes,
      ...(own && { rated: draft.rated, club: draft.club }),
    },
    own,
  );
  if (!own) tournamentKeys.update(id, { organiser: token, name });
  navigate(tournamentHref(id));
}

interface Props {
  draft: Draft;
  rules?: string;
  clock: TimeControl | null;
  onChange: (draft: Draft) => void;
}

const playersIn = ({ players }: Draft): number => Math.max(0, Number.parseInt(players, 10) || 0);

/** A new format brings its usual tie-breaks. */
function withPlan(draft: Draft, changes: Partial<Plan>): Draft {
  const { tie_breaks: _, ...rest } = draft.plan;
  return { ...draft, plan: { ...(changes.format ? rest : draft.plan), ...changes } };
}

export function DraftFields({ draft, rules, clock, onChange }: Props) {
  const change = (changes: Partial<Draft>) => onChange({ ...draft, ...changes });
  return (
    <>
      <TextField
        label={t.tournament.name}
        maxLength={LONGEST_NAME}
        value={draft.name}
        onInput={(name) => change({ name })}
      />
      <TextField
        label={t.tournament.expectedPlayers}
        maxLength={3}
        value={draft.players}
        onInput={(players) => change({ players })}
      />
      {rules && (
        <Estimate
          {...{ rules, clock }}
          plan={draft.plan}
          players={playersIn(draft)}
          roundMinutes={draft.roundMinutes}
          onFormat={(format) => onChange(withPlan(draft, { format }))}
        />
      )}
      <PlanFields
        plan={draft.plan}
        players={playersIn(draft)}
        onChange={(changes) => onChange(withPlan(draft, changes))}
      />
      <RoundLengthField value={draft.roundMinutes} onChange={(roundMinutes) => change({ roundMinutes })} />
      {session.value.token && (
        <Toggle
          label={t.lobby.rated}
          detail={t.tournament.ratedDetail}
          checked={draft.rated}
          onChange={(rated) => change({ rated })}
        />
      )}
      <ClubField value={draft.club} onChange={(club) => change({ club })} />
    </>
  );
}
