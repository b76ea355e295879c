import type { OpeningMove } from "../../../core/study-protocol.ts";
import { say, t } from "../../../words/index.ts";
import { lineHref } from "../lines.ts";

const EXAMPLES_SHOWN = 6;

export function MoveTable({
  moves,
  onMove,
}: {
  moves: readonly OpeningMove[];
  onMove: (move: string) => void;
}) {
  const examples = moves.flatMap(({ move, examples: games }) => games.map((game) => ({ ...game, move })));
  return (
    <>
      <table>
        <thead>
          <tr>
            <th>{t.openings.move}</th>
            <th>{t.openings.games}</th>
            <th colSpan={2}>{t.openings.score}</th>
          </tr>
        </thead>
        <tbody>
          {moves.map(({ move, games, share, attackers, draws, defenders, defenders_score: score }) => (
            <tr key={move}>
              <th>
                <button type="button" onClick={() => onMove(move)}>
                  {move}
                </button>
              </th>
              <td>
                {t.study.number({ value: games })} <span class="muted">({t.study.percent({ share })})</span>
              </td>
              <td>{score === null ? "–" : t.study.percent({ share: score })}</td>
              <td class="wide">
                <span
                  class="share-bar"
                  role="img"
                  aria-label={t.openings.results({ attackers, draws, defenders })}
                >
                  <span class="attackers" style={{ flexGrow: attackers }} />
                  <span class="draws" style={{ flexGrow: draws }} />
                  <span class="defenders" style={{ flexGrow: defenders }} />
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>{t.openings.examples}</h2>
      <ul>
        {examples.slice(0, EXAMPLES_SHOWN).map((game, index) => (
          <li key={index}>
            {game.move}:{" "}
            <a href={lineHref("analysis", game, { winner: game.winner ?? undefined })}>
              {say(game.label_message)}
            </a>{" "}
            <span class="muted">{game.winner && t.play.result({ winner: game.winner })}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
