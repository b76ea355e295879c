import "./hall.css";
import { useEffect, useState } from "preact/hooks";
import { tournamentHref } from "../../../online/links.ts";
import { LinkCode } from "../../../online/SharedLink.tsx";
import { Button } from "../../../ui/Button.tsx";
import { t } from "../../../words/index.ts";
import { currentRound, deadlineText, pairingsIn, roundTitle, score } from "../results.ts";
import { Boards } from "../rounds/Boards.tsx";
import { groupTitle } from "../tables/Tables.tsx";
import type { Cup } from "../use-tournament.ts";

const LINES = 16;
const PAGE_MS = 10_000;

/** The part of a long list whose turn it is. */
function pageOf<Item>(items: Item[], turn: number, length: number): Item[] {
  const start = (turn % Math.max(1, Math.ceil(items.length / length))) * length;
  return items.slice(start, start + length);
}

function Ranking({ cup, turn }: { cup: Cup; turn: number }) {
  const { stages = [], standings, stage: progress } = cup.state;
  const stage = stages.at(-1);
  const group = turn % (stage?.groups.length ?? 1);
  const hasBegun = progress !== "entering";
  const title = hasBegun ? t.tournament.standings : t.tournament.players({ count: standings.length });
  return (
    <section>
      <h2>{stage ? groupTitle(stage, stages.length - 1, group) : title}</h2>
      <ol class="projected-table">
        {pageOf(stage?.groups[group] ?? standings, turn, 2 * LINES).map(({ player, rank, points }) => (
          <li key={player}>
            <span class="board-number">{hasBegun && rank}</span>
            <bdi>{cup.nameOf(player)}</bdi>
            <strong>{hasBegun && score(points)}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Fills the screen, follows the tournament, and turns its own pages. */
export function Projector({ cup }: { cup: Cup }) {
  const { state, invite } = cup;
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const round = currentRound(state);
  const showsCode = cup.organiser !== undefined && state.stage !== "over";
  return (
    <div class="projector">
      <header>
        <Button look="quiet" icon="close" label={t.app.close} href={cup.linkTo("")} />
        <h1>
          <bdi>{state.name}</bdi>
        </h1>
        <p>{deadlineText(state, round) || t.tournament.stages[state.stage]}</p>
      </header>
      {round > 0 && (
        <section>
          <h2>{roundTitle(state, round)}</h2>
          <Boards cup={cup} pairings={pageOf(pairingsIn(state, round), turn, LINES)} />
        </section>
      )}
      <Ranking {...{ cup, turn }} />
      {showsCode && (
        <aside>
          <LinkCode route={tournamentHref(state.id, { invite })} />
          <p>{round > 0 ? t.tournament.scanToReport : t.tournament.scanToEnter}</p>
        </aside>
      )}
    </div>
  );
}
