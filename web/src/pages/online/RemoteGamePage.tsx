import { useEffect, useState } from "preact/hooks";
import { type Route, renameRoute } from "../../app/router.ts";
import { referee } from "../../core/index.ts";
import type { RulesView } from "../../core/protocol.ts";
import { gameKeys } from "../../online/keys.ts";
import { idIn, onlineGameHref } from "../../online/links.ts";
import { RemoteGame } from "../../online/remote-game.ts";
import { AwaitingServer, ConnectionBanner } from "../../online/Server.tsx";
import { sessionToken } from "../../online/session.ts";
import { notify } from "../../ui/notices.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { Invitation } from "./Invitation.tsx";
import { RemoteGameScreen } from "./RemoteGameScreen.tsx";

async function open(route: Route, lifetime: AbortSignal) {
  const seat = route.query.get("seat") ?? undefined;
  const remote = await RemoteGame.open(idIn(route.path), seat, lifetime);
  const invite = route.query.get("invite");
  // The seat may be this browser's already, if the answer to its acceptance was lost.
  const hasAsked = gameKeys.get(remote.id)?.nonce && remote.state.peek().stage !== "waiting";
  if (invite && hasAsked && !remote.side.peek()) await remote.join(invite, "").catch(() => undefined);
  const isGood = remote.seats.some(({ token }) => token === seat);
  const isInUse = remote.seats.some(({ token, side }) => token === seat && side === remote.side.peek());
  if (seat && !isInUse) {
    const bad = remote.side.peek() ? t.online.badLinkOwnSeat : t.online.badSeatLink;
    notify(isGood ? t.online.seatKept : bad);
  }
  const rules = await referee.call("rules", { rules: remote.state.peek().rules });
  return { remote, rules };
}

interface OpenedProps {
  route: Route;
  remote: RemoteGame;
  rules: RulesView;
  onSeatSwitched: () => void;
}

function Opened({ route, remote, rules, onSeatSwitched }: OpenedProps) {
  const { stage } = remote.state.value;
  const seated = remote.side.value !== undefined;
  const invite = route.query.get("invite") ?? undefined;
  const begun = stage !== "waiting" && stage !== "withdrawn";

  // Once a secret has served, it leaves the address bar, so that the address is safe to pass on.
  useEffect(() => {
    if (seated || !invite) renameRoute(route, onlineGameHref(remote.id));
  }, [seated]);

  return begun ? (
    <RemoteGameScreen {...{ remote, rules, onSeatSwitched }} tooLate={Boolean(invite) && !seated} />
  ) : (
    <Invitation remote={remote} rules={rules} invite={invite} />
  );
}

export function RemoteGamePage({ route }: { route: Route }) {
  const [switches, setSwitches] = useState(0);
  const { value, error, pending } = useAsync(
    (lifetime) => open(route, lifetime),
    [route, switches, sessionToken.value],
  );
  if (error) return <Problem title={t.online.cannotOpen} error={error} />;
  if (!value || pending) return <AwaitingServer />;
  return (
    <>
      <ConnectionBanner connected={value.remote.connected.value} />
      <Opened route={route} {...value} onSeatSwitched={() => setSwitches(switches + 1)} />
    </>
  );
}
