import type { Chances, Review } from "../../../core/study-protocol.ts";
import { t } from "../../../words/index.ts";
import { ChanceFigures, chancesText } from "../widgets.tsx";

interface Props {
  review: Review;
  /** The moves of the whole game, which the review may not have reached yet. */
  count: number;
  shown: number;
  onShow: (count: number) => void;
}

/**
 * The defenders' wins are the light area from the bottom, and draws the band above it. A slider lies over
 * it for the pointer and the keys.
 */
export function ChanceGraph({ review, count, shown, onShow }: Props) {
  const chances = review.start_chances
    ? [review.start_chances, ...review.moves.map((move) => move.chances)]
    : [];
  const x = (ply: number) => (100 * ply) / count;
  const y = (chance: number) => 100 * (1 - chance);
  const curve = (height: (at: Chances) => number) =>
    chances.map((at, ply) => `${x(ply)} ${y(height(at))}`).join(" ");
  const end = x(review.moves.length);
  const now = chances[shown];
  return (
    <div class="review-chances">
      <div class="chance-graph">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="draws" d={`M0 0H${end}V100H0z`} />
          <path class="attackers" d={`M0 0 ${curve((at) => 1 - at.attackers)} ${end} 0z`} />
          <path class="defenders" d={`M0 100 ${curve((at) => at.defenders)} ${end} 100z`} />
          <path class="level" d="M0 50H100" />
          <path class="cursor" d={`M${x(shown)} 0V100`} />
        </svg>
        <span class="side-name attackers">{t.sides.attackers}</span>
        <span class="side-name defenders">{t.sides.defenders}</span>
        {review.moves.map(
          ({ judgement, defenders_chance: chance }, index) =>
            judgement && (
              <span
                key={index}
                class={`slip ${judgement} ${index === review.turning_point ? "turning" : ""}`}
                style={{ left: `${x(index + 1)}%`, top: `${y(chance)}%` }}
              />
            ),
        )}
        <input
          class="covering"
          type="range"
          aria-label={t.review.graph}
          aria-valuetext={`${shown}: ${now ? chancesText(now) : ""}`}
          min={0}
          max={count}
          value={shown}
          onInput={(event) => onShow(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ChanceFigures chances={now} />
    </div>
  );
}
