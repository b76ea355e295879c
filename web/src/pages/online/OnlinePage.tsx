import type { Route } from "../../app/router.ts";
import { WithServer } from "../../online/Server.tsx";
import { InvitePage } from "./InvitePage.tsx";
import { MyGamesPage } from "./MyGamesPage.tsx";
import { RemoteGamePage } from "./RemoteGamePage.tsx";

/** `#/online` lists this browser's games, `#/online/new` makes one, and `#/online/ID` shows one. */
export function OnlinePage({ route }: { route: Route }) {
  const [id] = route.path;
  return (
    <WithServer>
      {id === undefined && <MyGamesPage />}
      {id === "new" && <InvitePage route={route} />}
      {id !== undefined && id !== "new" && <RemoteGamePage key={id} route={route} />}
    </WithServer>
  );
}
