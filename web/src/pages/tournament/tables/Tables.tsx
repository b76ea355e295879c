import type { GroupStage } from "../../../core/tournament-protocol.ts";
import type { TournamentState } from "../../../online/tournaments.ts";
import { t } from "../../../words/index.ts";
import type { Cup } from "../use-tournament.ts";
import { Bracket } from "./Bracket.tsx";
import { StandingsTable } from "./StandingsTable.tsx";

/** More columns than this would not fit on paper. */
const MOST_PRINTED_OPPONENTS = 14;

export const groupTitle = (stage: GroupStage, stageIndex: number, group: number): string =>
  stage.groups.length === 1
    ? t.tournament.finalGroup
    : t.tournament.group({ stage: stageIndex + 1, group: group + 1 });

function Stage({ cup, stage, index }: { cup: Cup; stage: GroupStage; index: number }) {
  const played = cup.state.pairings.filter(
    ({ round }) => round >= stage.first_round && round <= stage.last_round,
  );
  return (
    <>
      {stage.groups.map((lines, group) => {
        const title = groupTitle(stage, index, group);
        const advancing = stage.groups.length > 1 ? Math.min(cup.state.advancing, lines.length - 1) : 0;
        return (
          <div key={title} class="stack group">
            <h3>{title}</h3>
            <StandingsTable
              {...{ cup, title, lines, advancing }}
              by="opponent"
              pairings={played.filter((one) => one.group === group)}
            />
          </div>
        );
      })}
    </>
  );
}

function Scoring({ state }: { state: TournamentState }) {
  return (
    <div class="stack muted small scoring">
      <p>
        {t.tournament.scoring({ match: state.match })}{" "}
        {state.match && state.tie_break && `${t.tournament.tieBreak}.`}{" "}
        {state.format === "knockout" ? t.tournament.knockoutRule : t.tournament.unplayedMark}
        {state.format === "groups" && ` ${t.tournament.goingOnRule}`}
      </p>
      {state.tie_breaks.length > 0 && <p>{t.tournament.thenBy}</p>}
      <ol>
        {state.tie_breaks.map((tieBreak) => (
          <li key={tieBreak}>{t.tournament.tieBreakRules[tieBreak]}</li>
        ))}
      </ol>
    </div>
  );
}

export function Tables({ cup, forPrint }: { cup: Cup; forPrint?: boolean }) {
  const { state } = cup;
  const { standings: lines, pairings, format } = state;
  const stages = (state.stages ?? []).map((stage, index) => (
    <Stage key={stage.first_round} {...{ cup, stage, index }} />
  ));
  const isTooWide = forPrint && lines.length > MOST_PRINTED_OPPONENTS;
  const columns =
    format === "swiss"
      ? { pairings, by: "round" as const }
      : format === "round-robin" && !isTooWide && { pairings, by: "opponent" as const };
  return (
    <div class="stack">
      <h2 class={forPrint ? undefined : "unseen"}>{t.tournament.standings}</h2>
      {format === "knockout" && !forPrint && <Bracket cup={cup} />}
      {format === "groups" ? (
        stages.reverse()
      ) : (
        <StandingsTable {...{ cup, lines, ...columns }} title={t.tournament.standings} />
      )}
      <Scoring state={state} />
    </div>
  );
}
