import { useState } from "preact/hooks";
import { tournamentHref } from "../../online/links.ts";
import { LinkDialog } from "../../online/SharedLink.tsx";
import { Button } from "../../ui/Button.tsx";
import { Question } from "../../ui/Dialog.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { t } from "../../words/index.ts";
import type { Club } from "./use-tournament.ts";

function Player({ club, number }: { club: Club; number: number }) {
  const [asking, setAsking] = useState<"withdraw" | "link">();
  const [token, setToken] = useState<string>();
  const { state, me, organiser } = club;
  const name = club.nameOf(number);
  const isMe = me?.number === number;
  const withdrawn = state.players[number]?.withdrawn;
  const active = !withdrawn && state.stage !== "over";
  const withdraw = () => orSayWhy(club.send(`players/${number}/withdraw`));
  const renew = () =>
    orSayWhy(club.send<{ token: string }>(`players/${number}/token`).then((made) => setToken(made.token)));
  const close = () => setAsking(undefined);
  return (
    <li class="row">
      <bdi>{isMe ? t.online.you({ name }) : name}</bdi>
      {withdrawn && <span class="badge">{t.tournament.withdrawn}</span>}
      {active && organiser && !isMe && (
        <Button
          look="quiet"
          icon="link"
          label={t.tournament.newLinkFor({ name })}
          onClick={() => setAsking("link")}
        />
      )}
      {active && (organiser || isMe) && (
        <Button
          look="quiet"
          icon="flag"
          label={t.tournament.withdrawOne({ name })}
          onClick={() => setAsking("withdraw")}
        />
      )}
      {asking === "withdraw" && (
        <Question
          title={t.tournament.withdrawOne({ name })}
          text={t.tournament.withdrawQuestion}
          answers={[{ label: t.tournament.withdraw, look: "danger", act: withdraw }]}
          onClose={close}
        />
      )}
      {asking === "link" && (
        <Question
          title={t.tournament.newLinkFor({ name })}
          text={t.tournament.newLinkQuestion}
          answers={[{ label: t.tournament.newLink, act: renew }]}
          onClose={close}
        />
      )}
      {token && (
        <LinkDialog
          title={t.tournament.newLinkFor({ name })}
          text={t.tournament.newLinkDetail}
          route={tournamentHref(state.id, { key: token })}
          onClose={() => setToken(undefined)}
        />
      )}
    </li>
  );
}

export function Players({ club }: { club: Club }) {
  const numbers = club.state.standings.map(({ player }) => player).sort((a, b) => a - b);
  return (
    <section class="card stack">
      <h2>{t.tournament.players({ count: numbers.length })}</h2>
      {numbers.length === 0 && <p class="muted">{t.tournament.nobody}</p>}
      <ul class="tiles tournament-players">
        {numbers.map((number) => (
          <Player key={number} club={club} number={number} />
        ))}
      </ul>
    </section>
  );
}
