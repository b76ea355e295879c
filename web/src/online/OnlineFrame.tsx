import type { ComponentChildren } from "preact";
import { href, route } from "../app/router.ts";
import { t } from "../words/index.ts";
import { retrying } from "./api.ts";
import { ConnectionBanner, WithServer } from "./Server.tsx";
import { me, session } from "./session.ts";

/** A page of the server's, under the tabs that lead to the others. */
export function OnlineFrame({ children }: { children: ComponentChildren }) {
  const tabs = {
    online: t.online.myGames,
    lobby: t.lobby.title,
    leaders: t.leaders.title,
    account: session.value.token ? t.account.title : t.account.signIn,
    ...(me.value?.moderator && { moderation: t.moderation.title }),
  };
  return (
    <WithServer>
      <ConnectionBanner connected={retrying.value === 0} />
      <div class="page narrow">
        <nav class="tabs" aria-label={t.online.title}>
          {Object.entries(tabs).map(([page, title]) => (
            <a key={page} href={href(page)} aria-current={page === route.value.page ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {me.value?.banned && <p class="error">{t.core.account.banned}</p>}
        {children}
      </div>
    </WithServer>
  );
}
