import { useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { getOwn, postOwn } from "../../online/api.ts";
import { BanAndRename } from "../../online/Conduct.tsx";
import { onlineGameHref, profileHref } from "../../online/links.ts";
import { OnlineFrame } from "../../online/OnlineFrame.tsx";
import type { Report } from "../../online/people.ts";
import { LinkDialog } from "../../online/SharedLink.tsx";
import { Button } from "../../ui/Button.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

function ReportCard({ report, onChanged }: { report: Report; onChanged: () => void }) {
  const act = (path: string) => orSayWhy(postOwn(path).then(onChanged));
  return (
    <li class="card stack invitation">
      <h2>
        <a href={profileHref(report.player)}>
          <bdi>{report.player}</bdi>
        </a>
      </h2>
      <p class="muted small">{t.moderation.reportedBy({ name: report.by, time: report.created * 1000 })}</p>
      <p>
        <bdi>{report.reason}</bdi>
      </p>
      {report.messages.map(({ id, name, text }) => (
        <div key={id} class="row apart">
          <span class="online-row-words">
            <strong>
              <bdi>{name}</bdi>
            </strong>
            {text === null ? <em class="muted">{t.chat.removed}</em> : <bdi>{text}</bdi>}
          </span>
          {text !== null && (
            <Button
              icon="trash"
              label={t.moderation.removeMessage}
              onClick={() => act(`messages/${id}/remove`)}
            />
          )}
        </div>
      ))}
      <div class="row">
        <Button look="primary" onClick={() => act(`reports/${report.id}/close`)}>
          {t.moderation.close}
        </Button>
        {report.game && <Button href={onlineGameHref(report.game)}>{t.moderation.game}</Button>}
        <BanAndRename name={report.player} onChanged={onChanged} />
      </div>
    </li>
  );
}

function Desk() {
  const [changes, setChanges] = useState(0);
  const [invitation, setInvitation] = useState<string>();
  const { value, error } = useAsync(() => getOwn<{ reports: Report[] }>("reports"), [changes]);
  const invite = async () => setInvitation((await postOwn<{ invitation: string }>("invitations")).invitation);
  return (
    <>
      <div class="row apart">
        <h1>{t.moderation.title}</h1>
        {value && (
          <Button icon="link" onClick={() => orSayWhy(invite())}>
            {t.moderation.invite}
          </Button>
        )}
      </div>
      <ErrorLine error={error} />
      {value?.reports.length === 0 && <p class="muted">{t.moderation.noReports}</p>}
      <ul class="online-list">
        {value?.reports.map((report) => (
          <ReportCard key={report.id} report={report} onChanged={() => setChanges((count) => count + 1)} />
        ))}
      </ul>
      {invitation && (
        <LinkDialog
          title={t.moderation.invite}
          text={t.moderation.inviteDetail}
          route={href("account", { invitation })}
          onClose={() => setInvitation(undefined)}
        />
      )}
    </>
  );
}

export function ModerationPage() {
  return (
    <OnlineFrame>
      <Desk />
    </OnlineFrame>
  );
}
