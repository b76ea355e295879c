import { useEffect, useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { BackupReminder } from "../../backup/BackupControls.tsx";
import { StoneIcon } from "../../board/art/Stones.tsx";
import { opponent } from "../../board/types.ts";
import { tournamentKeys } from "../../online/keys.ts";
import { onlineGameHref, tournamentHref } from "../../online/links.ts";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { type MyGame, myGames, needsMe } from "./my-games.ts";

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

function badgeOf(game: MyGame): string {
  const { badges } = t.online;
  if (game.stage === "waiting") return badges.waiting;
  if (game.stage === "playing") return needsMe(game) ? badges.yourMove : badges.theirMove;
  if (game.winner === "draw") return badges.drawn;
  return game.winner === game.side ? badges.won : badges.lost;
}

function GameRow({ game }: { game: MyGame }) {
  const other = game[opponent(game.side)];
  const unnamed = other ? t.online.againstFriend : t.online.invitation;
  const facts = [
    titleOfRules(game.rules),
    t.sides[game.side],
    t.games.when({ time: game.created * 1000, moves: game.ply }),
  ];
  return (
    <li>
      <a class="online-row card" href={onlineGameHref(game.id)}>
        <StoneIcon piece={{ side: game.side, role: game.side === "defenders" ? "king" : "soldier" }} />
        <span class="online-row-words">
          <strong>{other?.name ? t.online.against({ name: other.name }) : unnamed}</strong>
          <span class="muted small">{facts.join(" · ")}</span>
        </span>
        <span class={needsMe(game) ? "badge urgent" : "badge"}>{badgeOf(game)}</span>
      </a>
    </li>
  );
}

function MyGames() {
  const { value: games, error } = useAsync(myGames, [useRefreshes()]);
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? games : games?.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="stack">
      <h2>{t.online.myGames}</h2>
      <ErrorLine error={error} />
      {games?.length === 0 && <p class="muted">{t.online.noGames}</p>}
      <ul class="online-list">
        {shown?.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      {shown?.length !== games?.length && (
        <Button onClick={() => setShowsAll(true)}>{t.online.showOlder}</Button>
      )}
    </section>
  );
}

function MyTournaments() {
  const keys = tournamentKeys.all();
  if (keys.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.online.myTournaments}</h2>
      <ul class="online-list">
        {keys.map(({ id, name, organiser }) => (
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
    <div class="page narrow">
      <h1>{t.online.title}</h1>
      <div class="tiles">
        <div class="card stack">
          <p>{t.online.inviteDetail}</p>
          <Button look="primary" icon="link" href={href("online/new")}>
            {t.online.invite}
          </Button>
        </div>
        <div class="card stack">
          <p>{t.online.organiseDetail}</p>
          <Button icon="people" href={href("online/new", { kind: "tournament" })}>
            {t.online.organise}
          </Button>
        </div>
      </div>
      <MyGames />
      <MyTournaments />
      <BackupReminder />
    </div>
  );
}
