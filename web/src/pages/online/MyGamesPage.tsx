import { useEffect, useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { BackupReminder } from "../../backup/BackupControls.tsx";
import { getOwn } from "../../online/api.ts";
import { GameRow } from "../../online/GameRow.tsx";
import { tournamentKeys } from "../../online/keys.ts";
import { tournamentHref } from "../../online/links.ts";
import { OnlineFrame } from "../../online/OnlineFrame.tsx";
import type { HeldGame, OwnTournaments } from "../../online/people.ts";
import { Seeks } from "../../online/Seeks.tsx";
import { challenges, me, SESSION, session, sessionIfAny } from "../../online/session.ts";
import { useOlderGames } from "../../online/use-older-games.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { MyClubs } from "../club/MyClubs.tsx";
import { hasOffer, myGames, needsMe } from "./my-games.ts";

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 24;

/** A count that goes up now and then while the page is in sight, and when it comes back into sight. */
function useRefreshes(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const refresh = () => document.hidden || setCount((before) => before + 1);
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);
  return count;
}

function badgeOf(game: HeldGame): string {
  const { badges } = t.online;
  if (game.stage === "waiting") return badges.waiting;
  if (hasOffer(game) && !needsMe(game)) return badges.offer;
  if (game.stage === "playing") return needsMe(game) ? badges.yourMove : badges.theirMove;
  if (game.stage === "aborted") return badges.void;
  if (game.winner === "draw") return badges.drawn;
  return game.winner === game.side ? badges.won : badges.lost;
}

/** Changes with the account, and when it has taken in this browser's seats. */
const accountInputs = () => [session.value.token, session.value.hasTakenSeats];

function MyGames() {
  const news = JSON.stringify([me.value?.games, me.value?.rematches]);
  const { value, error } = useAsync(myGames, [useRefreshes(), news, ...accountInputs()]);
  const { older, fetchMore } = useOlderGames("me/games", value?.more, SESSION);
  const [showsAll, setShowsAll] = useState(false);
  const latest = value?.games ?? [];
  const games = [...latest, ...older.filter(({ id }) => !latest.some((game) => game.id === id))];
  const shown = showsAll ? games : games.slice(0, SHOWN_AT_FIRST);
  const showOlder = shown.length < games.length ? () => setShowsAll(true) : fetchMore;
  return (
    <section class="stack">
      <h2>{t.online.myGames}</h2>
      <ErrorLine error={error} />
      <Seeks seeks={challenges.value} />
      {value && games.length === 0 && <p class="muted">{t.online.noGames}</p>}
      <ul class="online-list">
        {shown.map((game) => (
          <li key={game.id}>
            <GameRow game={game}>
              <span
                class={
                  needsMe(game) || hasOffer(game) || me.value?.games[game.id]?.awaits
                    ? "badge urgent"
                    : "badge"
                }
              >
                {badgeOf(game)}
              </span>
            </GameRow>
          </li>
        ))}
      </ul>
      {showOlder && <Button onClick={showOlder}>{t.online.showOlder}</Button>}
    </section>
  );
}

function MyOffers() {
  const seeks = Object.values(me.value?.seeks ?? {}).filter(({ player }) => player.name === me.value?.name);
  if (seeks.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.lobby.offers}</h2>
      <Seeks seeks={seeks} />
    </section>
  );
}

function MyTournaments() {
  const ofAccount =
    useAsync(
      async () => (sessionIfAny() ? (await getOwn<OwnTournaments>("me/tournaments")).tournaments : []),
      accountInputs(),
    ).value ?? [];
  const all = [
    ...ofAccount,
    ...tournamentKeys.all().filter((key) => !ofAccount.some(({ id }) => id === key.id)),
  ];
  if (all.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.online.myTournaments}</h2>
      <ul class="online-list">
        {all.map(({ id, name, organiser }) => (
          <li key={id}>
            <a class="online-row card" href={tournamentHref(id)}>
              <span class="online-row-words">
                <strong>{name}</strong>
              </span>
              <span class="badge">{organiser ? t.tournament.organiser : t.tournament.entrant}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function MyGamesPage() {
  return (
    <OnlineFrame>
      <h1>{t.online.title}</h1>
      <div class="stack">
        <div class="toolbar online-starts">
          <Button look="primary" icon="link" href={href("online/new")}>
            {t.online.invite}
          </Button>
          <Button icon="play" href={href("lobby")}>
            {t.lobby.find}
          </Button>
          <Button icon="people" href={href("online/new", { kind: "tournament" })}>
            {t.online.organise}
          </Button>
        </div>
        {!session.value.token && <p class="muted">{t.online.inviteDetail}</p>}
      </div>
      <MyGames />
      <MyOffers />
      <MyTournaments />
      {session.value.token && <MyClubs />}
      <BackupReminder />
    </OnlineFrame>
  );
}
