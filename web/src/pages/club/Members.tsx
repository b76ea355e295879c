import { useState } from "preact/hooks";
import { profileHref } from "../../online/links.ts";
import { session } from "../../online/session.ts";
import type { Club } from "../../online/tournaments.ts";
import { Button } from "../../ui/Button.tsx";
import { Question } from "../../ui/Dialog.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { t } from "../../words/index.ts";

interface Props {
  club: Club;
  /** Sends a change, and reads the club again. */
  change: (action: string, body?: object) => Promise<void>;
}

function Member({ club, change, name, manager }: Props & Club["members"][number]) {
  const [asking, setAsking] = useState(false);
  const isMe = club.you !== null && name === session.value.name;
  const send = (action: string, body?: object) =>
    orSayWhy(change(`members/${encodeURIComponent(name)}/${action}`, body));
  const role = {
    label: manager ? t.club.demote : t.club.promote,
    look: "plain" as const,
    act: () => send("role", { manager: !manager }),
  };
  const remove = {
    label: isMe ? t.club.leave : t.tournament.remove,
    look: "danger" as const,
    act: () => send("remove"),
  };
  return (
    <li class="row">
      <span>
        <a href={profileHref(name)}>
          <bdi>{name}</bdi>
        </a>
      </span>
      {manager && <span class="badge">{t.club.manager}</span>}
      {(club.you === "manager" || isMe) && (
        <Button
          look="quiet"
          icon="pencil"
          label={t.tournament.changePlayer({ name })}
          onClick={() => setAsking(true)}
        />
      )}
      {asking && (
        <Question
          title={name}
          text={t.club.rolesDetail}
          answers={club.you === "manager" ? [role, remove] : [remove]}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function Members({ club, change }: Props) {
  return (
    <section class="card stack">
      <h2>{t.club.members({ count: club.members.length })}</h2>
      <ul class="tiles entry-list">
        {club.members.map((member) => (
          <Member key={member.name} {...{ club, change, ...member }} />
        ))}
      </ul>
    </section>
  );
}
