import "./hall.css";
import { navigate, type Query } from "../../../app/router.ts";
import type { Pairing } from "../../../core/tournament-protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segments, Select } from "../../../ui/fields.tsx";
import { t } from "../../../words/index.ts";
import { attackerIn, currentRound, latestRound, pairingsIn, roundTitle } from "../results.ts";
import { Absentees, Boards } from "../rounds/Boards.tsx";
import { Tables } from "../tables/Tables.tsx";
import type { Cup } from "../use-tournament.ts";

const SHEETS = ["pairings", "slips", "table"] as const;

function Slip({ cup, pairing }: { cup: Cup; pairing: Pairing }) {
  const { state } = cup;
  const { first, second, round, board } = pairing;
  const choices = [
    t.tournament.wins({ name: cup.nameOf(first) }),
    t.tournament.drawn,
    t.tournament.wins({ name: cup.nameOf(second) }),
  ];
  return (
    <li class="result-slip">
      <h3>{t.tournament.slipHead({ name: state.name, round, board: board ?? 0 })}</h3>
      {pairing.games.map((_, game) => {
        const name = cup.nameOf(attackerIn(pairing, game));
        return (
          <div key={name}>
            <strong>
              {state.match ? t.tournament.gameOf({ number: game + 1, name }) : t.tournament.attacks({ name })}
            </strong>
            <p class="ticks">
              {choices.map((choice) => (
                <span key={choice}>{choice}</span>
              ))}
            </p>
            <p class="blank">{t.tournament.winnersMoves}</p>
          </div>
        );
      })}
      <p class="blank">{t.tournament.signatures}</p>
    </li>
  );
}

/** Shows what will be printed, under the controls that will not. */
export function PrintPage({ cup, asked, query }: { cup: Cup; asked?: number; query: URLSearchParams }) {
  const { state } = cup;
  const round = asked ?? currentRound(state);
  const sheet = SHEETS.find((one) => one === query.get("sheet")) ?? SHEETS[0];
  const pairings = pairingsIn(state, round);
  const show = (changes: Query) =>
    navigate(cup.linkTo("print", { sheet, round: String(round), ...changes }), { replace: true });
  const rounds = Array.from({ length: latestRound(state) }, (_, index) => ({
    value: index + 1,
    label: t.tournament.round({ number: index + 1 }),
  }));
  return (
    <div class="page print-page">
      <div class="row field-row print-controls">
        <Button icon="back" label={t.tournament.back} href={cup.linkTo("")} />
        <Segments
          label={t.tournament.whatToPrint}
          options={SHEETS.map((value) => ({ value, label: t.tournament.sheets[value] }))}
          value={sheet}
          onChange={(chosen) => show({ sheet: chosen })}
        />
        {sheet !== "table" && (
          <Select
            label={t.tournament.tabs.round}
            options={rounds}
            value={round}
            onChange={(chosen) => show({ round: String(chosen) })}
          />
        )}
        <Button look="primary" onClick={() => print()}>
          {t.tournament.print}
        </Button>
      </div>
      <h1 class={sheet === "slips" ? "unseen" : undefined}>
        <bdi>{state.name}</bdi>
      </h1>
      {sheet === "table" && <Tables cup={cup} forPrint />}
      {sheet === "pairings" && (
        <section class="stack">
          <h2>{roundTitle(state, round)}</h2>
          <Boards {...{ cup, pairings }} />
          <Absentees {...{ cup, round }} />
          <p class="small">{t.tournament.firstAttacks({ match: state.match })}</p>
        </section>
      )}
      {sheet === "slips" && (
        <ol class="slips">
          {pairings.map(
            (pairing) => pairing.second !== null && <Slip key={pairing.number} {...{ cup, pairing }} />,
          )}
        </ol>
      )}
    </div>
  );
}
