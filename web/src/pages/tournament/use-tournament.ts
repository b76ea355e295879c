import { useEffect, useState } from "preact/hooks";
import { type Route, renameRoute } from "../../app/router.ts";
import { get, insist, post } from "../../online/api.ts";
import { tokensOf, tournamentKeys } from "../../online/keys.ts";
import { idIn, tournamentHref } from "../../online/links.ts";
import { follow } from "../../online/live.ts";
import type { OtherSeat } from "../../online/OtherSeats.tsx";
import type { Entered, TournamentRole, TournamentState } from "../../online/protocol.ts";
import { SESSION, sessionIfAny, sessionToken } from "../../online/session.ts";
import { notify } from "../../ui/notices.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

/** A tournament, and this browser's part in it. */
export interface Club {
  state: TournamentState;
  /** The player that this browser is, with his token. */
  me?: { number: number; token: string };
  /** Other players whose private links were opened here. */
  otherPlaces: OtherSeat[];
  /** The organiser's token. */
  organiser?: string;
  /** From the joining link, or from the server for the organiser. */
  invite?: string;
  nameOf(player: number): string;
  /** Sends as the organiser, or else as the player. */
  send<Answer>(action: string, body?: object): Promise<Answer>;
  enter(name: string): Promise<void>;
}

/** Asks the server what each token is good for, and keeps those that a link has brought beside those held. */
async function identify(id: string, linked: string[], signal: AbortSignal) {
  const ask = (token?: string) =>
    insist(() => get<TournamentState & TournamentRole>(`tournaments/${id}`, token), signal);
  const state = await ask();
  const part: Pick<Club, "me" | "organiser" | "invite"> = {};
  const places: NonNullable<Club["me"]>[] = [];
  for (const token of new Set([...tokensOf(tournamentKeys.get(id)), ...linked])) {
    const { you, invite } = await ask(token);
    if (you === "organiser") Object.assign(part, { organiser: token, invite });
    else if (you !== null) places.push({ number: you, token });
    else if (linked.includes(token))
      notify(places.length > 0 ? t.online.badLinkOwnSeat : t.online.badSeatLink);
  }
  const [me, ...others] = places;
  if (me || part.organiser) {
    const spare = others.map(({ token }) => token);
    tournamentKeys.update(id, { name: state.name, token: me?.token, organiser: part.organiser, spare });
  }
  const own = sessionIfAny() ? await ask(SESSION) : undefined;
  if (own?.you === "organiser" && !part.organiser)
    Object.assign(part, { organiser: SESSION, invite: own.invite });
  const entry = typeof own?.player === "number" ? { number: own.player, token: SESSION } : undefined;
  // A place that was left before the start gives way to the one taken since.
  const isCurrent = me && !(entry && state.players[me.number]?.withdrawn);
  return { state, part: { ...part, me: isCurrent ? me : entry }, others };
}

export function useTournament(route: Route): { club?: Club; connected: boolean; error?: unknown } {
  const id = idIn(route.path);
  const [entries, setEntries] = useState(0);
  const [latest, setLatest] = useState<TournamentState>();
  const [connected, setConnected] = useState(true);
  const linked = route.query.get("key")?.split(",").filter(Boolean) ?? [];
  const { value, error } = useAsync(
    (signal) => identify(id, linked, signal),
    [route, entries, sessionToken.value],
  );
  const invite = value?.part.invite ?? route.query.get("invite") ?? undefined;

  useEffect(() => {
    if (!value) return;
    if (value.part.me || !route.query.has("invite")) renameRoute(route, tournamentHref(id));
    return follow<TournamentState>(`tournaments/${id}`, {
      onState(state) {
        setLatest(state);
        setConnected(true);
      },
      onLost: () => setConnected(false),
    });
  }, [value]);

  if (!value) return { connected, error };
  const { me, organiser } = value.part;
  const state = latest ?? value.state;
  const club: Club = {
    ...{ state, me, organiser, invite },
    otherPlaces: value.others.map(({ number, token }) => ({
      name: state.players[number]?.name ?? "",
      take() {
        tournamentKeys.update(id, { token });
        setEntries(entries + 1);
      },
    })),
    nameOf: (player) => state.players[player]?.name || t.profile.deleted,
    send: (action, body = {}) => post(`tournaments/${id}/${action}`, body, organiser ?? me?.token),
    async enter(name) {
      const own = sessionIfAny();
      const { token } = await post<Entered>(
        `tournaments/${id}/join`,
        { invite, name, key: tournamentKeys.nonce(id) },
        own,
      );
      tournamentKeys.update(id, { ...(!own && { token, name: state.name }), nonce: undefined });
      setEntries(entries + 1);
    },
  };
  return { club, connected, error };
}
