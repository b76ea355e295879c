import "./tables.css";
import type { Pairing, Standing } from "../../../core/tournament-protocol.ts";
import { t } from "../../../words/index.ts";
import { namesOf, pointsIn, score } from "../results.ts";
import type { Cup } from "../use-tournament.ts";

const RESULT_CLASSES: Record<number, string> = { 0: "lost", 1: "won" };

const FIGURES = {
  "head-to-head": "head_to_head",
  "sonneborn-berger": "sonneborn_berger",
  buchholz: "buchholz",
  "quicker-win": "quickest_win",
  "game-wins": "game_wins",
} as const;

interface Props {
  cup: Cup;
  title: string;
  lines: Standing[];
  /** Those that it is made of. They get a column for each opponent or for each round. */
  pairings?: Pairing[];
  by?: "opponent" | "round";
  /** So many at the top go on. */
  advancing?: number;
}

function ResultCell({ cup, pairing, player }: { cup: Cup; pairing?: Pairing; player: number }) {
  const points = pairing && pointsIn(pairing, player);
  if (!pairing || points === undefined) return <td class="against" />;
  const isUnplayed = pairing.games.some(({ source }) => source === "forfeit" || source === "bye");
  return (
    <td
      class={`against ${RESULT_CLASSES[points] ?? ""}`}
      title={pairing.second === null ? t.tournament.bye : namesOf(cup, pairing)}
    >
      {score(points)}
      {isUnplayed && "*"}
    </td>
  );
}

function Line({
  cup,
  standing,
  columns,
  pairings = [],
  by,
  goesOn,
}: Omit<Props, "title" | "lines"> & { standing: Standing; columns: number[]; goesOn: boolean }) {
  const { player } = standing;
  const own = pairings.filter(({ first, second }) => first === player || second === player);
  const pairingAt = (column: number) =>
    own.find(({ round, first, second }) =>
      by === "round" ? round === column : first === column || second === column,
    );
  return (
    <tr class={cup.me?.number === player ? "mine" : undefined}>
      <td class={goesOn ? "goes-on" : undefined}>{standing.rank}</td>
      <th scope="row">
        <bdi>{cup.nameOf(player)}</bdi>{" "}
        {cup.state.players[player]?.withdrawn && <span class="badge">{t.tournament.withdrawn}</span>}
      </th>
      <td class="total">{score(standing.points)}</td>
      {cup.state.tie_breaks.map((tieBreak) => {
        const figure = standing[FIGURES[tieBreak]];
        return <td key={tieBreak}>{figure !== null && score(figure)}</td>;
      })}
      {columns.map((column) =>
        by === "opponent" && column === player ? (
          <td key={column} class="against self" />
        ) : (
          <ResultCell key={column} {...{ cup, player }} pairing={pairingAt(column)} />
        ),
      )}
    </tr>
  );
}

export function StandingsTable({ cup, title, lines, pairings = [], by, advancing = 0 }: Props) {
  const columns =
    by === "opponent" ? lines.map(({ player }) => player) : [...new Set(pairings.map(({ round }) => round))];
  const goingOn = lines.filter(({ player }) => !cup.state.players[player]?.withdrawn).slice(0, advancing);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be within the keyboard's reach
    <section class="card cross-table" tabIndex={0} aria-label={title}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.tournament.rank}</th>
            <th scope="col">{t.tournament.player}</th>
            <th scope="col">{t.tournament.points}</th>
            {cup.state.tie_breaks.map((tieBreak) => (
              <th key={tieBreak} scope="col" title={t.tournament.tieBreakNames[tieBreak]}>
                {t.tournament.tieBreakHeads[tieBreak]}
              </th>
            ))}
            {columns.map((column) => (
              <th
                key={column}
                scope="col"
                class="against"
                title={by === "round" ? undefined : cup.nameOf(column)}
              >
                {by === "round" ? (
                  t.tournament.roundHead({ number: column })
                ) : (
                  <bdi>{cup.nameOf(column)}</bdi>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((standing) => (
            <Line
              key={standing.player}
              {...{ cup, standing, columns, pairings, by }}
              goesOn={goingOn.includes(standing)}
            />
          ))}
        </tbody>
      </table>
    </section>
  );
}
