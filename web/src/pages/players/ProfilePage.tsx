import "./players.css";
import { useState } from "preact/hooks";
import { href, navigate, type Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { SIDES } from "../../board/types.ts";
import { downloadFrom, get, insist } from "../../online/api.ts";
import { BanAndRename, BlockAndReport } from "../../online/Conduct.tsx";
import { GameRow } from "../../online/GameRow.tsx";
import { playerPath, profileHref, reviewHref } from "../../online/links.ts";
import { OnlineFrame } from "../../online/OnlineFrame.tsx";
import { ratingText } from "../../online/PlayerName.tsx";
import type { GamesPage, HeldGame, History, Profile } from "../../online/people.ts";
import type { GameState } from "../../online/protocol.ts";
import { session } from "../../online/session.ts";
import { useOlderGames } from "../../online/use-older-games.ts";
import { presetOf } from "../../rules/choice.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { RatingGraph } from "./RatingGraph.tsx";

const RESULTS = ["wins", "draws", "losses"] as const;

function Heading({ profile, onChanged }: { profile: Profile; onChanged: (name: string) => void }) {
  const { name, banned } = profile;
  const marks = (["online", "bot", "moderator", "banned"] as const).filter((mark) => profile[mark]);
  return (
    <header class="stack profile-head">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <p class="row muted">
        {marks.map((mark) => (
          <span key={mark} class={mark === "online" ? "badge good" : "badge"}>
            {t.profile[mark]}
          </span>
        ))}
        {t.profile.since({ time: profile.created * 1000 })}
      </p>
      {profile.away_ms > 0 && <p>{t.lobby.away({ name, time: Date.now() + profile.away_ms })}</p>}
      <div class="row">
        {name !== session.value.name && !banned && (
          <Button look="primary" icon="play" href={href("lobby/new", { to: name })}>
            {t.lobby.toChallenge}
          </Button>
        )}
        <BlockAndReport name={name} />
        <BanAndRename {...{ name, banned, onChanged }} />
      </div>
    </header>
  );
}

function Ratings({ profile: { name, ratings } }: { profile: Profile }) {
  const played = Object.entries(ratings).sort(([, a], [, b]) => b.games - a.games);
  const [preset, setPreset] = useHistoryState("preset", played[0]?.[0] ?? "");
  const rating = ratings[preset];
  const history = useAsync(
    async () => rating && get<History>(`${playerPath(name)}/ratings/${preset}`),
    [name, preset],
  ).value;
  if (!rating) return <p class="muted">{t.profile.unrated}</p>;
  const options = played.map(([value, one]) => ({
    value,
    label: `${presetOf(value)?.title ?? value} · ${ratingText(one)}`,
  }));
  return (
    <section class="card stack">
      <Select label={t.leaders.rating} options={options} value={preset} onChange={setPreset} />
      <p>{t.profile.standing({ ...rating, rating: String(rating.rating) })}</p>
      {history && <RatingGraph {...history} />}
      <table class="figures">
        <thead>
          <tr>
            <td />
            {RESULTS.map((result) => (
              <th key={result} scope="col">
                {t.profile[result]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SIDES.map((side) => (
            <tr key={side}>
              <th scope="row">{t.sides[side]}</th>
              {RESULTS.map((result) => (
                <td key={result}>{rating[side][result]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function PlayedGame({ game }: { game: HeldGame }) {
  const { id, winner, side } = game;
  const result = winner === "draw" ? t.online.badges.drawn : winner === side ? t.profile.won : t.profile.lost;
  const review = async () => navigate(reviewHref(await get<GameState>(`games/${id}`)));
  return (
    <li class="past-game">
      <GameRow game={game}>
        <span class={winner === side ? "badge good" : "badge"}>{winner ? result : t.games.unfinished}</span>
      </GameRow>
      {winner && (
        <div class="stack">
          <Button icon="chart" label={t.play.review} onClick={() => orSayWhy(review())} />
          <Button
            icon="download"
            label={t.share.download}
            onClick={() => orSayWhy(downloadFrom(`games/${id}/record`, `${id}.otg`))}
          />
        </div>
      )}
    </li>
  );
}

function Games({ name }: { name: string }) {
  const path = `${playerPath(name)}/games`;
  const { value, error } = useAsync(() => get<GamesPage>(path), [path]);
  const { older, fetchMore } = useOlderGames(path, value?.more);
  return (
    <section class="stack">
      <h2>{t.pages.games}</h2>
      <ErrorLine error={error} />
      {value?.games.length === 0 && <p class="muted">{t.games.none}</p>}
      <ul class="online-list">
        {[...(value?.games ?? []), ...older].map((game) => (
          <PlayedGame key={game.id} game={game} />
        ))}
      </ul>
      {fetchMore && <Button onClick={fetchMore}>{t.online.showOlder}</Button>}
    </section>
  );
}

function Player({ name }: { name: string }) {
  const [changes, setChanges] = useState(0);
  const { value: profile, error } = useAsync(
    (lifetime) => insist(() => get<Profile>(playerPath(name)), lifetime),
    [changes],
  );
  const onChanged = (now: string) =>
    now === name ? setChanges(changes + 1) : navigate(profileHref(now), { replace: true });
  if (!profile) return <ErrorLine error={error} />;
  return (
    <>
      <Heading {...{ profile, onChanged }} />
      <Ratings profile={profile} />
      <Games name={profile.name} />
    </>
  );
}

/** `#/player?name=NAME`. */
export function ProfilePage({ route }: { route: Route }) {
  const name = route.query.get("name") ?? session.value.name;
  return (
    <OnlineFrame>
      <Player key={name} name={name} />
    </OnlineFrame>
  );
}
