import "./tournament.css";
import { useState } from "preact/hooks";
import type { Route } from "../../app/router.ts";
import { BackupReminder } from "../../backup/BackupControls.tsx";
import { referee } from "../../core/index.ts";
import { downloadFrom } from "../../online/api.ts";
import { tournamentHref } from "../../online/links.ts";
import { OtherSeats } from "../../online/OtherSeats.tsx";
import { AwaitingServer, ConnectionBanner, WithServer } from "../../online/Server.tsx";
import { LinkDialog } from "../../online/SharedLink.tsx";
import { SESSION } from "../../online/session.ts";
import { clockText } from "../../online/terms.ts";
import { RulesButton } from "../../rules/RulesInWords.tsx";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { CrossTable } from "./CrossTable.tsx";
import { Entry } from "./Entry.tsx";
import { Players } from "./Players.tsx";
import { Rounds } from "./Rounds.tsx";
import { type Club, useTournament } from "./use-tournament.ts";

function Heading({ club: { state, me, organiser } }: { club: Club }) {
  const [showsLink, setShowsLink] = useState(false);
  const rules = useAsync(() => referee.call("rules", { rules: state.rules }), [state.rules]).value;
  const title = titleOfRules(state.rules);
  const key = [organiser, me?.token].filter((token) => token && token !== SESSION).join();
  const facts = [title, clockText(state.clock), state.tie_break && t.tournament.tieBreak];
  return (
    <header class="row apart tournament-head">
      <hgroup>
        <h1>
          <bdi>{state.name}</bdi>
        </h1>
        <p class="muted">
          <span class="badge good">{t.tournament.stages[state.stage]}</span>{" "}
          {facts.filter(Boolean).join(" · ")}
        </p>
      </hgroup>
      <div class="row">
        {rules && <RulesButton rules={rules} title={title} />}
        {state.stage !== "entering" && (
          <Button
            icon="download"
            onClick={() => orSayWhy(downloadFrom(`tournaments/${state.id}/standings.csv`, "standings.csv"))}
          >
            {t.tournament.csv}
          </Button>
        )}
        {key && (
          <Button icon="link" onClick={() => setShowsLink(true)}>
            {t.tournament.privateLink}
          </Button>
        )}
      </div>
      {showsLink && (
        <LinkDialog
          title={t.tournament.privateLink}
          text={t.tournament.privateLinkDetail}
          route={tournamentHref(state.id, { key })}
          onClose={() => setShowsLink(false)}
        />
      )}
    </header>
  );
}

function Tournament({ route }: { route: Route }) {
  const { club, connected, error } = useTournament(route);
  if (error) return <Problem title={t.tournament.cannotOpen} error={error} />;
  if (!club) return <AwaitingServer />;
  return (
    <>
      <ConnectionBanner connected={connected} />
      <div class="page">
        {club.me && <OtherSeats own={club.nameOf(club.me.number)} others={club.otherPlaces} />}
        <Heading club={club} />
        {club.state.stage === "entering" ? (
          <div class="tiles tournament-entry">
            <Entry club={club} />
            <Players club={club} />
          </div>
        ) : (
          <>
            <CrossTable club={club} />
            <Rounds club={club} />
            {(club.organiser || club.me) && <Players club={club} />}
          </>
        )}
        {(club.organiser || club.me) && <BackupReminder />}
      </div>
    </>
  );
}

export function TournamentPage({ route }: { route: Route }) {
  return (
    <WithServer>
      <Tournament key={route.path[0]} route={route} />
    </WithServer>
  );
}
