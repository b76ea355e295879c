import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import { post } from "../../online/api.ts";
import { onlineGameHref } from "../../online/links.ts";
import type { Begun, Pairing } from "../../online/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { t } from "../../words/index.ts";
import { gameResultText, ResultDialog } from "./ResultDialog.tsx";
import type { Club } from "./use-tournament.ts";

const isMine = ({ me }: Club, { first, second }: Pairing): boolean =>
  me?.number === first || me?.number === second;

function Match({ club, pairing, number }: { club: Club; pairing: Pairing; number: number }) {
  const [entering, setEntering] = useState(false);
  const { state, me } = club;
  const { first, second, games } = pairing;
  const seat = isMine(club, pairing) ? me?.token : undefined;
  const names = t.core.study.pairing({ attackers: club.nameOf(first), defenders: club.nameOf(second) });

  async function play() {
    const { game } = await post<Begun>(`tournaments/${state.id}/pairings/${number}/play`, {}, seat);
    navigate(onlineGameHref(game));
  }

  return (
    <li class={seat ? "row mine" : "row"}>
      <div class="pairing-words">
        <strong>{names}</strong>
        <span class="muted small">
          {games.map(({ id, winner }, index) => {
            const text = gameResultText(club, pairing, index, winner);
            const label = t.tournament.game({
              number: index + 1,
              result: winner ? text : t.tournament.underWay,
            });
            return id ? (
              <a key={id} href={onlineGameHref(id)}>
                {label}
              </a>
            ) : (
              winner && <span key={label}>{label}</span>
            );
          })}
        </span>
      </div>
      {seat && !games[1].winner && (
        <Button look="primary" onClick={() => orSayWhy(play())}>
          {t.tournament.play}
        </Button>
      )}
      {club.organiser && (
        <Button
          look="quiet"
          icon="pencil"
          label={t.tournament.resultOf({ pairing: names })}
          onClick={() => setEntering(true)}
        />
      )}
      {entering && <ResultDialog {...{ club, pairing, number, names }} onClose={() => setEntering(false)} />}
    </li>
  );
}

function Matches(props: { club: Club; title: string; matches: [number, Pairing][]; note?: string }) {
  return (
    <section class="card stack tournament-round">
      <h3>{props.title}</h3>
      <ul>
        {props.matches.map(([number, pairing]) => (
          <Match key={number} club={props.club} pairing={pairing} number={number} />
        ))}
      </ul>
      {props.note && <p class="muted small">{props.note}</p>}
    </section>
  );
}

function Round({ club, round }: { club: Club; round: number }) {
  const { pairings, standings } = club.state;
  const matches = [...pairings.entries()].filter(([, pairing]) => pairing.round === round);
  const busy = matches.flatMap(([, { first, second }]) => [first, second]);
  const idle = standings.find(({ player }) => !busy.includes(player));
  const note = idle && t.tournament.sitsOut({ name: club.nameOf(idle.player) });
  return <Matches {...{ club, matches, note }} title={t.tournament.round({ number: round })} />;
}

/** The matches that this browser's player has still to finish, so that he need not search the rounds. */
function MyMatches({ club }: { club: Club }) {
  const open = [...club.state.pairings.entries()].filter(
    ([, pairing]) => isMine(club, pairing) && !pairing.games[1].winner,
  );
  return open.length > 0 ? <Matches club={club} title={t.tournament.yourMatches} matches={open} /> : null;
}

export function Rounds({ club }: { club: Club }) {
  const rounds = [...new Set(club.state.pairings.map(({ round }) => round))];
  return (
    <div class="stack">
      <h2>{t.tournament.pairings}</h2>
      <p class="muted small">{t.tournament.pairingsDetail}</p>
      <MyMatches club={club} />
      <div class="tiles">
        {rounds.map((round) => (
          <Round key={round} club={club} round={round} />
        ))}
      </div>
    </div>
  );
}
