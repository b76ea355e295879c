import type { History } from "../../online/people.ts";
import { t } from "../../words/index.ts";

const [WIDTH, HEIGHT] = [360, 140];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 8, 8, 22];
const STEP = 50;

/** The rating after each game, from the first to the latest. */
export function RatingGraph({ history }: History) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const ratings = history.map(({ rating }) => rating);
  const low = Math.floor((Math.min(...ratings) - 1) / STEP) * STEP;
  const high = Math.ceil((Math.max(...ratings) + 1) / STEP) * STEP;
  const x = (games: number) =>
    WIDTH - RIGHT - ((WIDTH - LEFT - RIGHT) * (last.games - games)) / Math.max(last.games - first.games, 1);
  const y = (rating: number) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - rating)) / (high - low);
  const label = t.profile.graph({
    first: String(first.rating),
    last: String(last.rating),
    games: last.games,
  });
  return (
    <svg class="rating-graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating}>
          <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(rating)} y2={y(rating)} />
          <text x={0} y={y(rating) + 4}>
            {rating}
          </text>
        </g>
      ))}
      <polyline points={history.map(({ games, rating }) => `${x(games)},${y(rating)}`).join(" ")} />
      <circle cx={x(last.games)} cy={y(last.rating)} r={3.5} />
      {first !== last && (
        <text x={LEFT} y={HEIGHT - 4}>
          {t.profile.date({ time: first.created * 1000 })}
        </text>
      )}
      <text x={WIDTH - RIGHT} y={HEIGHT - 4} text-anchor="end">
        {t.profile.date({ time: last.created * 1000 })}
      </text>
    </svg>
  );
}
