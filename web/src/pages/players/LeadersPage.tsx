import "./players.css";
import { href, navigate, type Route } from "../../app/router.ts";
import { get, insist } from "../../online/api.ts";
import { OnlineFrame } from "../../online/OnlineFrame.tsx";
import { PlayerName, ratingText } from "../../online/PlayerName.tsx";
import type { Leaderboard } from "../../online/people.ts";
import { me, session } from "../../online/session.ts";
import { chosenRules, DEFAULT_CHOICE, presetOf, presets } from "../../rules/choice.ts";
import { Select } from "../../ui/fields.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

function advantageText({ points, deviation, games }: Leaderboard["attackers_advantage"]): string {
  if (Math.abs(points) < 2 * deviation) return t.leaders.noAdvantage({ games });
  return t.leaders.advantage({
    games,
    points: Math.abs(points),
    side: points > 0 ? "attackers" : "defenders",
  });
}

function Table({ preset }: { preset: string }) {
  const { value, error } = useAsync(
    (lifetime) => insist(() => get<Leaderboard>(`leaderboards/${preset}`), lifetime),
    [],
  );
  if (!value) return <ErrorLine error={error} />;
  if (value.players.length === 0) return <p class="muted">{t.leaders.nobody}</p>;
  return (
    <section class="card stack">
      <table class="figures">
        <thead>
          <tr>
            <td />
            <th scope="col" class="who">
              {t.profile.title}
            </th>
            <th scope="col">{t.leaders.rating}</th>
            <th scope="col">{t.pages.games}</th>
          </tr>
        </thead>
        <tbody>
          {value.players.map((player, index) => (
            <tr key={player.name} class={player.name === session.value.name ? "own" : undefined}>
              <td>{index + 1}</td>
              <th scope="row">
                <PlayerName player={{ ...player, rating: null }} linked />
              </th>
              <td>{ratingText(player)}</td>
              <td>{player.games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {value.players.some(({ provisional }) => provisional) && (
        <p class="muted small">{t.leaders.provisional}</p>
      )}
      <p class="muted small">{advantageText(value.attackers_advantage)}</p>
    </section>
  );
}

/** `#/leaders/PRESET`. Without one it shows the game that the player plays most. */
export function LeadersPage({ route }: { route: Route }) {
  const [favourite] = Object.entries(me.value?.ratings ?? {}).sort(([, a], [, b]) => b.games - a.games);
  const preset =
    presetOf(route.path[0] ?? favourite?.[0] ?? chosenRules.value.base)?.name ?? DEFAULT_CHOICE.base;
  return (
    <OnlineFrame>
      <h1>{t.leaders.title}</h1>
      <Select
        label={t.rules.rules}
        options={presets.map(({ name, title }) => ({ value: name, label: title }))}
        value={preset}
        onChange={(name) => navigate(href(`leaders/${name}`), { replace: true })}
      />
      <Table key={preset} preset={preset} />
    </OnlineFrame>
  );
}
