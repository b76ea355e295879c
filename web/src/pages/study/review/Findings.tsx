// A review in words and figures.
import { SIDES, type Side } from "../../../board/types.ts";
import type { Judgement, Review } from "../../../core/study-protocol.ts";
import { JUDGEMENTS } from "../../../core/study-protocol.ts";
import { shownName } from "../../../game/names.ts";
import { Message } from "../../../ui/Stage.tsx";
import { say, t } from "../../../words/index.ts";
import { standingText } from "../widgets.tsx";

export const SIGNS: Record<Judgement, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** What there is to say of the move with that index, or of the start for -1. */
export function Verdict({ review, index }: { review: Review; index: number }) {
  const move = review.moves[index];
  if (!review.complete && !move) return null;
  if (!move) {
    return (
      <Message headline={t.review.start}>
        {t.review.overview({ decided: review.turning_point !== null })}
      </Message>
    );
  }
  if (!move.judgement) {
    return (
      <Message headline={`${move.move} · ${standingText(move)}`}>
        {move.best === move.move ? t.review.best : t.review.sound({ move: move.best })}
      </Message>
    );
  }
  const own = (chance: number) => (move.side === "defenders" ? chance : 1 - chance);
  const before = review.moves[index - 1]?.defenders_chance ?? review.start_chance ?? 0.5;
  const words = [
    say(move.reason_message),
    t.review.swing({ side: move.side, from: own(before), to: own(move.defenders_chance) }),
    t.review.better({ move: move.best }),
    index === review.turning_point && t.review.isTurningPoint,
  ];
  return (
    <Message
      tone={move.judgement === "inaccuracy" ? "gold" : "danger"}
      headline={t.review.verdict({ judgement: move.judgement, move: move.move })}
    >
      {words.filter(Boolean).join(" ")}
    </Message>
  );
}

interface TallyProps {
  review: Review;
  names: Record<Side, string>;
  shown: number;
  onShow: (count: number) => void;
}

/** Each side's errors. A count leads to the next error of its kind. */
export function Tally({ review, names, shown, onShow }: TallyProps) {
  function showNext(side: Side, judgement: Judgement) {
    const plies = review.moves.flatMap((move, index) =>
      move.side === side && move.judgement === judgement ? [index + 1] : [],
    );
    onShow(plies.find((ply) => ply > shown) ?? plies[0] ?? shown);
  }
  return (
    <table class="card error-counts">
      <thead>
        <tr>
          <td />
          {JUDGEMENTS.map((judgement) => (
            <th key={judgement}>
              <span class={`slip ${judgement}`} /> {t.review.counts[judgement]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th title={shownName(names[side])}>{t.sides[side]}</th>
            {JUDGEMENTS.map((judgement) => (
              <td key={judgement}>
                <button
                  type="button"
                  aria-label={t.review.nextOf({ judgement, side, count: review[side][judgement] })}
                  onClick={() => showNext(side, judgement)}
                >
                  {review[side][judgement]}
                </button>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
