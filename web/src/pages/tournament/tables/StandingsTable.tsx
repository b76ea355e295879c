import type { Standing } from "../../online/protocol.ts";
import { t } from "../../words/index.ts";
import type { Club } from "./use-tournament.ts";

const RESULT_CLASSES: Record<number, string> = { 0: "lost", 1: "won" };

/** Halves and quarters, as cross tables write them. */
function score(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return `${fraction && points < 1 ? "" : Math.floor(points)}${fraction}`;
}

function Line({ club, standing }: { club: Club; standing: Standing }) {
  const { player, against } = standing;
  return (
    <tr class={club.me?.number === player ? "mine" : undefined}>
      <td>{standing.rank}</td>
      <th scope="row">
        <bdi>{club.nameOf(player)}</bdi>{" "}
        {club.state.players[player]?.withdrawn && <span class="badge">{t.tournament.withdrawn}</span>}
      </th>
      <td class="total">{score(standing.points)}</td>
      <td>{score(standing.sonneborn_berger)}</td>
      <td>{standing.game_wins}</td>
      {club.state.standings.map(({ player: other }) => {
        const points = against[other] ?? undefined;
        return (
          <td
            key={other}
            class={`against ${other === player ? "self" : (RESULT_CLASSES[points ?? -1] ?? "")}`}
          >
            {points !== undefined && score(points)}
          </td>
        );
      })}
    </tr>
  );
}

export function CrossTable({ club }: { club: Club }) {
  const { rank, player, points, sonnebornBerger, gameWins } = t.tournament;
  return (
    <div class="stack">
      <h2>{t.tournament.standings}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be within the keyboard's reach */}
      <section class="card cross-table" tabIndex={0} aria-label={t.tournament.standings}>
        <table>
          <thead>
            <tr>
              {[rank, player, points, sonnebornBerger, gameWins].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
              {club.state.standings.map((standing) => (
                <th key={standing.player} scope="col" class="against" title={club.nameOf(standing.player)}>
                  <bdi>{club.nameOf(standing.player)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {club.state.standings.map((standing) => (
              <Line key={standing.player} club={club} standing={standing} />
            ))}
          </tbody>
        </table>
      </section>
      <p class="muted small">{t.tournament.scoring}</p>
    </div>
  );
}
