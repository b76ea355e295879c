import "./tournament.css";
import type { Route } from "../../app/router.ts";
import { BackupReminder } from "../../backup/BackupControls.tsx";
import { OtherSeats } from "../../online/OtherSeats.tsx";
import { AwaitingServer, ConnectionBanner, WithServer } from "../../online/Server.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { t } from "../../words/index.ts";
import { About } from "./About.tsx";
import { PrintPage } from "./hall/PrintPage.tsx";
import { Projector } from "./hall/Projector.tsx";
import { OrganiseTab } from "./organise/OrganiseTab.tsx";
import { Entry } from "./players/Entry.tsx";
import { Players } from "./players/Players.tsx";
import { Start } from "./players/Start.tsx";
import { RoundTab } from "./rounds/RoundTab.tsx";
import { Tables } from "./tables/Tables.tsx";
import { type Cup, useTournament } from "./use-tournament.ts";

type Tab = keyof typeof t.tournament.tabs;

/** The first is the one that the tournament's bare address shows. */
function tabsOf({ state, organiser }: Cup): Tab[] {
  if (state.stage === "entering") return organiser ? ["players", "organise"] : ["players"];
  return ["round", "table", "players", ...(organiser ? ["organise" as const] : []), "more"];
}

function PlayersTab({ cup }: { cup: Cup }) {
  const isEntering = cup.state.stage === "entering";
  return (
    <>
      {isEntering && <About cup={cup} />}
      <div class="tiles tournament-tiles">
        {isEntering ? (
          <>
            <Entry cup={cup} />
            <div class="stack">
              <Start cup={cup} />
              <Players cup={cup} />
            </div>
          </>
        ) : (
          <>
            {!cup.organiser && <Entry cup={cup} />}
            <Players cup={cup} />
            {cup.organiser && <Entry cup={cup} />}
          </>
        )}
      </div>
    </>
  );
}

function Shown({ cup, route }: { cup: Cup; route: Route }) {
  const { state, me, organiser } = cup;
  const page = route.path[1];
  const round = Number(route.query.get("round"));
  const asked = state.pairings.some((pairing) => pairing.round === round) ? round : undefined;
  if (page === "projector") return <Projector cup={cup} />;
  if (page === "print" && state.stage !== "entering")
    return <PrintPage {...{ cup, asked }} query={route.query} />;
  const tabs = tabsOf(cup);
  const tab = tabs.find((one) => one === page) ?? tabs[0];
  return (
    <div class="page tournament">
      {me && <OtherSeats own={cup.nameOf(me.number)} others={cup.otherPlaces} />}
      <header>
        <h1>
          <bdi>{state.name}</bdi>
        </h1>
        <span class="badge good">{t.tournament.stages[state.stage]}</span>
      </header>
      {tabs.length > 1 && (
        <nav class="tabs" aria-label={t.pages.tournament}>
          {tabs.map((one) => (
            <a key={one} href={cup.linkTo(one)} aria-current={one === tab ? "page" : undefined}>
              {t.tournament.tabs[one]}
            </a>
          ))}
        </nav>
      )}
      {tab === "round" && <RoundTab {...{ cup, asked }} />}
      {tab === "table" && <Tables cup={cup} />}
      {tab === "players" && <PlayersTab cup={cup} />}
      {tab === "organise" && <OrganiseTab cup={cup} />}
      {tab === "more" && <About cup={cup} />}
      {(organiser || me) && <BackupReminder />}
    </div>
  );
}

function Tournament({ route }: { route: Route }) {
  const { cup, connected, error } = useTournament(route);
  if (error) return <Problem title={t.tournament.cannotOpen} error={error} />;
  if (!cup) return <AwaitingServer />;
  return (
    <>
      <ConnectionBanner connected={connected} />
      <Shown {...{ cup, route }} />
    </>
  );
}

/** `#/tournament/ID/PAGE`, where the page is a tab, `print` or `projector`. */
export function TournamentPage({ route }: { route: Route }) {
  return (
    <WithServer>
      <Tournament key={route.path[0]} route={route} />
    </WithServer>
  );
}
