import { useEffect } from "preact/hooks";
import { href, navigate, type Route } from "../../app/router.ts";
import { getOwn, postOwn } from "../../online/api.ts";
import { setBlocked } from "../../online/Conduct.tsx";
import { profileHref } from "../../online/links.ts";
import { OnlineFrame } from "../../online/OnlineFrame.tsx";
import type { Account } from "../../online/people.ts";
import { stopPush } from "../../online/push.ts";
import { forgetSession, me, session } from "../../online/session.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { download } from "../../ui/transfer.ts";
import { t } from "../../words/index.ts";
import { Correspondence } from "./Correspondence.tsx";
import { DeedButton, SessionList } from "./Security.tsx";
import { SignIn } from "./SignIn.tsx";

/** The device forgets the session at once, even if the server cannot be told. */
async function signOut(): Promise<void> {
  const told = postOwn("sessions/current/end");
  forgetSession();
  await Promise.allSettled([told, stopPush()]);
}

/** The first page, with the items of all the later ones added to its list. */
async function allPages<List extends string>(path: string, cursor: string, list: List) {
  type Page = Record<List, unknown[]> & { more?: string | null };
  const all = await getOwn<Page>(path);
  while (all.more) {
    const page = await getOwn<Page>(`${path}?${cursor}=${all.more}`);
    all[list].push(...page[list]);
    all.more = page.more;
  }
  return { ...all, more: undefined };
}

async function exportAccount(): Promise<void> {
  const all = {
    ...(await allPages("me/export", "before", "games")),
    ...(await allPages("me/messages", "after", "messages")),
  };
  download("tafl-account.json", JSON.stringify(all, null, 1));
}

function RecoveryCode({ code }: { code: string }) {
  return (
    <>
      <h1>{t.account.keepCode}</h1>
      <section class="card stack">
        <p>{t.account.keepCodeDetail}</p>
        <CopyField label={t.account.recoveryCode} value={code} />
        <Button look="primary" onClick={() => session.update({ recoveryCode: "" })}>
          {t.account.codeKept}
        </Button>
      </section>
    </>
  );
}

function Talk({ account: { chat, blocked } }: { account: Account }) {
  return (
    <section class="card stack">
      <h2>{t.account.others}</h2>
      <Toggle
        label={t.chat.title}
        detail={t.chat.settingDetail}
        checked={chat}
        onChange={(on) => orSayWhy(postOwn("me/settings", { chat: on }))}
      />
      {blocked.map((name) => (
        <div key={name} class="row apart">
          <a href={profileHref(name)}>
            <bdi>{name}</bdi>
          </a>
          <Button onClick={() => setBlocked(name, false)}>{t.moderation.unblock}</Button>
        </div>
      ))}
    </section>
  );
}

function OwnAccount() {
  const { name } = session.value;
  const account = me.value;
  return (
    <>
      <div class="row apart">
        <h1 class="player-name">
          <bdi>{name}</bdi>
        </h1>
        <div class="row">
          <Button icon="chart" href={profileHref(name)}>
            {t.account.profile}
          </Button>
          <Button onClick={signOut}>{t.account.signOut}</Button>
        </div>
      </div>
      {account && !account.banned && (
        <>
          <Correspondence account={account} />
          <Talk account={account} />
        </>
      )}
      <SessionList />
      <section class="card stack">
        <h2>{t.account.yourData}</h2>
        <div class="row">
          <DeedButton deed="changePassword" />
          <DeedButton deed="newCode" />
          <Button icon="download" onClick={() => orSayWhy(exportAccount())}>
            {t.account.export}
          </Button>
          <DeedButton deed="delete" />
        </div>
      </section>
    </>
  );
}

/** `?next=ROUTE` goes on to there once the player is signed in. `?invitation=CODE` fills that in. */
export function AccountPage({ route }: { route: Route }) {
  const { token, recoveryCode } = session.value;
  const next = token && !recoveryCode && route.query.get("next");
  useEffect(() => {
    if (next) navigate(href(next), { replace: true });
  }, [next]);
  const signedIn = recoveryCode ? <RecoveryCode code={recoveryCode} /> : <OwnAccount />;
  return <OnlineFrame>{token ? signedIn : <SignIn route={route} />}</OnlineFrame>;
}
