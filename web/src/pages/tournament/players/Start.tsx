import "../plan/plan.css";
import { useState } from "preact/hooks";
import { navigate } from "../../../app/router.ts";
import type { Plan } from "../../../core/tournament-protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Question } from "../../../ui/Dialog.tsx";
import { orSayWhy } from "../../../ui/notices.tsx";
import { t } from "../../../words/index.ts";
import { Estimate } from "../plan/Estimate.tsx";
import { PlanFields } from "../plan/PlanFields.tsx";
import type { Cup } from "../use-tournament.ts";

/** The plan, what it comes to with those who have entered, and for the organiser the start. */
export function Start({ cup }: { cup: Cup }) {
  const [asking, setAsking] = useState(false);
  const { state, organiser } = cup;
  const { format, match, tie_break, rounds, group_size, advancing, tie_breaks, rules, clock } = state;
  const plan = { format, match, tie_break, rounds, group_size, advancing, tie_breaks };
  const players = state.standings.length;
  const change = (changes: Partial<Plan>) => orSayWhy(cup.change("settings", changes));
  const estimate = { plan, players, rules, clock, roundMinutes: state.round_minutes };
  if (!organiser) return <Estimate {...estimate} />;
  return (
    <section class="card stack">
      <h2>{t.tournament.plan}</h2>
      <PlanFields {...{ plan, players }} onChange={change} />
      <Estimate {...estimate} onFormat={(chosen) => change({ format: chosen })} />
      <Button look="primary" icon="play" disabled={players < 2} onClick={() => setAsking(true)}>
        {t.tournament.start}
      </Button>
      {asking && (
        <Question
          title={t.tournament.start}
          text={t.tournament.startQuestion({ format })}
          answers={[
            {
              label: t.tournament.start,
              act: () =>
                orSayWhy(cup.change("start").then(() => navigate(cup.linkTo(""), { replace: true }))),
            },
          ]}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
