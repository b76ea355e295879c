// A report in words, tables and a chart.
import type { ComponentChildren } from "preact";
import { SIDES } from "../../../board/types.ts";
import type { PlayerReport, PlayerScore } from "../../../core/study-protocol.ts";
import { dayText } from "../../../game/start.ts";
import { titleOfRules } from "../../../rules/titles.ts";
import { t } from "../../../words/index.ts";

type Props = { report: PlayerReport };

const COUNTS = ["games", "wins", "draws", "losses"] as const;
const number = (value: number): string => t.study.number({ value });
const percent = ({ score }: PlayerScore): string =>
  score === null ? "–" : t.study.percent({ share: score });

function Table({
  heads,
  rows,
}: {
  heads: string[];
  rows: [key: string, head: ComponentChildren, ...cells: string[]][];
}) {
  return (
    <table class="card report-table">
      <thead>
        <tr>
          <td />
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([key, head, ...cells]) => (
          <tr key={key}>
            <th scope="row">{head}</th>
            {cells.map((cell, column) => (
              <td key={heads[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Sides({ report }: Props) {
  const sentences = SIDES.flatMap((side) => {
    const { score, games } = report[side];
    return score === null ? [] : t.report.summary({ side, score, games });
  });
  return (
    <section class="stack">
      <p class="report-summary">{sentences.join(" ") || t.report.noneFinished}</p>
      <Table
        heads={[...COUNTS.map((name) => t.report[name]), t.report.score]}
        rows={SIDES.map((side) => [
          side,
          t.sides[side],
          ...COUNTS.map((name) => number(report[side][name])),
          percent(report[side]),
        ])}
      />
    </section>
  );
}

export function Trend({ report: { trend } }: Props) {
  if (trend.length < 2) return null;
  return (
    <section class="stack">
      <h2>{t.report.trend}</h2>
      <ol class="card report-trend">
        {trend.map((stretch, place) => (
          <li key={place}>
            <span class="muted small">
              {t.report.stretch({
                games: stretch.games,
                dated: stretch.to !== null,
                day: dayText(stretch.to ?? ""),
              })}
            </span>
            <span class="report-bar" aria-hidden="true">
              <span style={{ width: `${100 * (stretch.score ?? 0)}%` }} />
            </span>
            <strong>{percent(stretch)}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Openings({ report: { openings } }: Props) {
  if (openings.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.report.openings}</h2>
      <p class="muted small">{t.report.mirrored}</p>
      <Table
        heads={[t.report.games, t.report.score]}
        rows={openings.map((opening) => [
          [opening.rules, opening.side, opening.move].join(),
          <>
            {opening.move}{" "}
            <span class="muted small">
              {t.sides[opening.side]} · {titleOfRules(opening.rules)}
            </span>
          </>,
          number(opening.games + opening.unfinished),
          percent(opening),
        ])}
      />
    </section>
  );
}

export function Errors({ report: { errors } }: Props) {
  if (errors.length === 0) return null;
  return (
    <Table
      heads={SIDES.map((side) => t.sides[side])}
      rows={errors.map((error) => [
        String(error.topic),
        t.core.review.topic({ topic: error.topic?.replace("-", "_") ?? "" }),
        ...SIDES.map((side) => number(error[side])),
      ])}
    />
  );
}
