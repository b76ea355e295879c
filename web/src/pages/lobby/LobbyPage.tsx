import { href, type Route } from "../../app/router.ts";
import { onlineGameHref } from "../../online/links.ts";
import { OnlineFrame } from "../../online/OnlineFrame.tsx";
import { PlayerName } from "../../online/PlayerName.tsx";
import type { GameToWatch, Lobby, Seek } from "../../online/people.ts";
import { Seeks } from "../../online/Seeks.tsx";
import { ConnectionBanner, WithServer } from "../../online/Server.tsx";
import { me } from "../../online/session.ts";
import { clockText, isLive } from "../../online/terms.ts";
import { useTopic } from "../../online/use-topic.ts";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../words/index.ts";
import { OfferPage } from "./OfferPage.tsx";

/** The player's own news comes sooner than the lobby's, so his offers are taken from there. */
function seeksToShow(lobby: Lobby): Seek[] {
  const unwanted = [me.value?.name, ...(me.value?.blocked ?? [])];
  const others = Object.values(lobby.seeks).filter(({ player }) => !unwanted.includes(player.name));
  return [...Object.values(me.value?.seeks ?? {}), ...others];
}

function GamesToWatch({ games }: { games: GameToWatch[] }) {
  const sorted = games.sort(
    (a, b) => Number(isLive(b.clock)) - Number(isLive(a.clock)) || b.created - a.created,
  );
  return (
    <section class="stack">
      <h2>{t.lobby.watch}</h2>
      {games.length === 0 && <p class="muted">{t.lobby.noGames}</p>}
      <ul class="online-list to-watch">
        {sorted.map(({ id, attackers, defenders, rules, clock, rated }) => (
          <li key={id}>
            <a class="online-row card" href={onlineGameHref(id)}>
              <span class="online-row-words">
                <span>
                  <PlayerName player={attackers} /> – <PlayerName player={defenders} />
                </span>
                <span class="muted small">
                  {[titleOfRules(rules), clockText(clock), rated ? t.lobby.rated : t.lobby.casual].join(
                    " · ",
                  )}
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function WhoIsOnline({ lobby }: { lobby: Lobby }) {
  const players = Object.values(lobby.online).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="stack">
      <h2>{t.lobby.online({ count: lobby.online_count })}</h2>
      <ul class="row who-is-online">
        {players.map((player) => (
          <li key={player.name}>
            <PlayerName player={player} linked />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Hall() {
  const { state: lobby, connected } = useTopic<Lobby>("lobby");
  const seeks = lobby && seeksToShow(lobby);
  return (
    <>
      <ConnectionBanner connected={connected} />
      <div class="row apart">
        <h1>{t.lobby.title}</h1>
        <Button look="primary" icon="plus" href={href("lobby/new")}>
          {t.lobby.makeOffer}
        </Button>
      </div>
      {lobby && seeks && (
        <>
          <section class="stack">
            <h2>{t.lobby.offers}</h2>
            {seeks.length === 0 && <p class="muted">{t.lobby.noOffers}</p>}
            <Seeks seeks={seeks} />
          </section>
          <GamesToWatch games={Object.values(lobby.games)} />
          <WhoIsOnline lobby={lobby} />
        </>
      )}
    </>
  );
}

/** `#/lobby/new` makes an offer or, with `?to=NAME`, a challenge. */
export function LobbyPage({ route }: { route: Route }) {
  if (route.path[0] === "new")
    return (
      <WithServer>
        <OfferPage route={route} />
      </WithServer>
    );
  return (
    <OnlineFrame>
      <Hall />
    </OnlineFrame>
  );
}
