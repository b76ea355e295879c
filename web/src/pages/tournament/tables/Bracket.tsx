import type { Pairing } from "../../../core/tournament-protocol.ts";
import { t } from "../../../words/index.ts";
import { pairingsIn, pointsIn, roundTitle, score } from "../results.ts";
import type { Cup } from "../use-tournament.ts";

/** A column for each round. A replay shows in the pairing that it decides. */
export function Bracket({ cup }: { cup: Cup }) {
  const { state } = cup;
  const rounds = (state.bracket ?? []).flatMap(({ replay }, index) => (replay ? [] : index + 1));
  function deciding(pairing: Pairing): Pairing {
    const isReplayed = state.bracket?.[pairing.round]?.replay;
    return (
      (isReplayed && pairingsIn(state, pairing.round + 1).find(({ second }) => second === pairing.first)) ||
      pairing
    );
  }
  function entry(pairing: Pairing, player: number | null) {
    if (player === null) return <p class="muted">{t.tournament.bye}</p>;
    const points = [...new Set([pairing, deciding(pairing)])].flatMap((one) => pointsIn(one, player) ?? []);
    return (
      <p class={points.at(-1) === 1 ? "winner" : undefined}>
        <bdi>{cup.nameOf(player)}</bdi>
        <span>{pairing.second !== null && points.map(score).join(" · ")}</span>
      </p>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be within the keyboard's reach
    <section class="bracket" tabIndex={0} aria-label={t.tournament.formats.knockout}>
      {rounds.map((round) => (
        <div key={round}>
          <h3>{roundTitle(state, round)}</h3>
          <ol>
            {pairingsIn(state, round).map((pairing) => (
              <li key={pairing.number} class="card">
                {entry(pairing, pairing.first)}
                {entry(pairing, pairing.second)}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
