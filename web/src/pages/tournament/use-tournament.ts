import { useEffect, useRef, useState } from "preact/hooks";
import { type Query, type Route, renameRoute } from "../../app/router.ts";
import { engine } from "../../core/index.ts";
import type { Pairing } from "../../core/tournament-protocol.ts";
import { get, insist, post } from "../../online/api.ts";
import { tokensOf, tournamentKeys } from "../../online/keys.ts";
import { idIn, tournamentHref } from "../../online/links.ts";
import { follow } from "../../online/live.ts";
import type { OtherSeat } from "../../online/OtherSeats.tsx";
import type { Entered } from "../../online/protocol.ts";
import { SESSION, sessionIfAny, sessionToken } from "../../online/session.ts";
import type { LiveTournament, TournamentRole, TournamentState } from "../../online/tournaments.ts";
import { notify, orSayWhy } from "../../ui/notices.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

/** A tournament, and this browser's part in it. */
export interface Cup {
  state: TournamentState;
  /** The player that this browser is, with his token. */
  me?: { number: number; token: string };
  /** Other players whose private links were opened here. */
  otherPlaces: OtherSeat[];
  /** The organiser's token. */
  organiser?: string;
  /** From the joining link, or from the server for an organiser or a member of the club. */
  invite?: string;
  nameOf(player: number | null): string;
  /** One of its pages, with the invitation that this browser came by. */
  linkTo(page: string, query?: Query): string;
  /** Sends as the organiser, or else as the player. */
  send<Answer>(action: string, body?: object): Promise<Answer>;
  /** The same for what is answered with the state, which shows at once. */
  change(action: string, body?: object, token?: string): Promise<void>;
  enter(name: string): Promise<void>;
}

/** Asks the server what each token is good for, and keeps those that a link has brought beside those held. */
async function identify(id: string, linked: string[], signal: AbortSignal) {
  const ask = (token?: string) =>
    insist(() => get<TournamentState & TournamentRole>(`tournaments/${id}`, token), signal);
  const state = await ask();
  const part: Pick<Cup, "me" | "organiser" | "invite"> = {};
  const places: NonNullable<Cup["me"]>[] = [];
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
  // A correction can bring a finished tournament back.
  if (state.stage !== "over" && tournamentKeys.get(id)?.finished)
    tournamentKeys.update(id, { finished: false });
  const own = sessionIfAny() ? await ask(SESSION) : undefined;
  if (own?.you === "organiser") part.organiser ??= SESSION;
  part.invite ??= own?.invite;
  const entry = typeof own?.player === "number" ? { number: own.player, token: SESSION } : undefined;
  // A place that was left before the start gives way to the one taken since.
  const isCurrent = me && !(entry && state.players[me.number]?.withdrawn);
  return { state, part: { ...part, me: isCurrent ? me : entry }, others };
}

/** The server sends only the sheet, since a result can move every line of a table. The core works out the rest. */
async function stateOf({ sheet, ...heading }: LiveTournament): Promise<TournamentState> {
  return {
    ...heading,
    ...sheet.plan,
    players: sheet.players,
    ...(await engine.call("tournament", { sheet })),
  };
}

/** Tells a player of a result of his that did not come from his own online board. */
function useRulingNotices(state: TournamentState | undefined, player: number | undefined): void {
  const earlier = useRef(state);
  useEffect(() => {
    const isRuled = ({ first, second, games }: Pairing, number: number): boolean => {
      const before = earlier.current?.pairings[number];
      if (before?.first !== first || before.second !== second || (first !== player && second !== player))
        return false;
      return games.some(({ source, winner }, leg) => {
        const old = before.games[leg];
        return (
          (source !== old?.source || winner !== old.winner) && (source !== "played" || old?.source !== null)
        );
      });
    };
    const ruled = state?.pairings.find(isRuled);
    if (ruled) notify(t.tournament.resultChanged({ round: ruled.round }));
    earlier.current = state;
  }, [state]);
}

export function useTournament(route: Route): { cup?: Cup; connected: boolean; error?: unknown } {
  const id = idIn(route.path);
  const [entries, setEntries] = useState(0);
  const [latest, setLatest] = useState<TournamentState>();
  const [connected, setConnected] = useState(true);
  const keys = route.query.get("key") ?? "";
  const { value, error } = useAsync(
    (signal) => identify(id, keys.split(",").filter(Boolean), signal),
    [keys, entries, sessionToken.value],
  );
  const linkedInvite = route.query.get("invite") ?? undefined;
  const invite = value?.part.invite ?? linkedInvite;
  const linkTo = (page: string, query?: Query) =>
    tournamentHref(page ? `${id}/${page}` : id, {
      ...query,
      invite: value?.part.me ? undefined : linkedInvite,
    });

  useEffect(() => {
    if (!value) return;
    if (keys || (value.part.me && linkedInvite)) renameRoute(route, linkTo(route.path[1] ?? ""));
    return follow<LiveTournament>(`tournaments/${id}`, {
      onState(live) {
        setConnected(true);
        orSayWhy(stateOf(live).then(setLatest));
      },
      onLost: () => setConnected(false),
    });
  }, [value]);
  const state = latest ?? value?.state;
  useRulingNotices(state, value?.part.organiser ? undefined : value?.part.me?.number);

  if (!value || !state) return { connected, error };
  const { me, organiser } = value.part;
  const send = <Answer>(action: string, body = {}, token = organiser ?? me?.token) =>
    post<Answer>(`tournaments/${id}/${action}`, body, token);
  const cup: Cup = {
    ...{ state, me, organiser, invite, linkTo, send },
    otherPlaces: value.others.map(({ number, token }) => ({
      name: state.players[number]?.name ?? "",
      take() {
        tournamentKeys.update(id, { token });
        setEntries(entries + 1);
      },
    })),
    nameOf: (player) => state.players[player ?? -1]?.name || t.profile.deleted,
    async change(action, body, token) {
      const answer = await send<TournamentState>(action, body, token);
      setLatest((known) => (known && known.version > answer.version ? known : answer));
    },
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
  return { cup, connected, error };
}
