import type { BalanceRow } from "../../../core/study-protocol.ts";
import { presetOf } from "../../../rules/choice.ts";
import type { SwitchName } from "../../../rules/house-rules.tsx";
import { t } from "../../../strings/index.ts";

/** The words for the core's `classic + weak-king - shieldwall`. */
export function titleOfLabel(label: string): string {
  const [base = "", ...changes] = label.split(/ (?=[+-] )/);
  const words = changes.map((change) => {
    const name = change.slice("+ ".length);
    const rule = t.rules.switches[name as SwitchName]?.label ?? name;
    return change.startsWith("+") ? rule : t.balance.without(rule);
  });
  return [presetOf(base)?.title ?? base, ...words].join(" · ");
}

const at = (share: number): string => `${100 * share}%`;

function Measurement({ row }: { row: BalanceRow }) {
  const [low, high] = row.interval;
  const endings = row.endings.map(({ reason, games }) => `${t.balance.endings[reason] ?? reason} ${games}`);
  return (
    <li>
      <div>
        <strong>{t.balance.score(row.defenders_score, row.interval)}</strong>
        <p class="muted">
          {t.balance.nodes(row.nodes)} · {t.balance.facts(row.games, row.draws, row.mean_moves)} ·{" "}
          {endings.join(", ")}
        </p>
      </div>
      <div class="scale" aria-hidden="true">
        <span class="interval" style={{ left: at(low), width: at(high - low) }} />
        <span class="dot" style={{ left: at(row.defenders_score) }} />
        {row.between_people && <span class="people" style={{ left: at(row.between_people) }} />}
      </div>
    </li>
  );
}

/** Each rule set with its strengths, on one scale from the attackers' side to the defenders'. */
export function BalanceChart({ rows }: { rows: readonly BalanceRow[] }) {
  const labels = [...new Set(rows.map(({ label }) => label))];
  return (
    <div class="card balance-chart">
      <p class="muted">{t.balance.key}</p>
      <div class="axis" aria-hidden="true">
        {t.balance.axis.map((words) => (
          <span key={words}>{words}</span>
        ))}
      </div>
      {labels.map((label) => {
        const own = rows.filter((row) => row.label === label && row.games > 0);
        const people = own[0]?.between_people;
        return (
          <section key={label}>
            <h3>{titleOfLabel(label)}</h3>
            {people && <p>{t.balance.people(people)}</p>}
            <ul>
              {own.map((row) => (
                <Measurement key={row.nodes} row={row} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
