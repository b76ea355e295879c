// What goes on for a signed-in player, whatever page is open.
import { effect } from "@preact/signals";
import { navigate, route } from "../app/router.ts";
import { playSound } from "../game/sound.ts";
import { notify } from "../ui/notices.tsx";
import { t } from "../words/index.ts";
import { ApiError, getOwn, insist, postOwn } from "./api.ts";
import { gameKeys, tokensOf, tournamentKeys } from "./keys.ts";
import { onlineGameHref } from "./links.ts";
import { follow } from "./live.ts";
import type { Account } from "./people.ts";
import { keepPushWords, renewPush, stopPush } from "./push.ts";
import { forgetSession, me, SESSION, session } from "./session.ts";
import { isLive } from "./terms.ts";

/** The most that the server takes at once. */
const SEATS_IN_BATCH = 100;
const UNAUTHORISED = 401;

/** Only the seats in use: a spare token is somebody else's private link. */
async function takeInSeats(lifetime: AbortSignal): Promise<void> {
  for (const [kind, keys] of Object.entries({ tournaments: tournamentKeys, games: gameKeys })) {
    const seats = keys
      .all()
      .flatMap((key) => tokensOf({ ...key, spare: [] }).map((token) => ({ id: key.id, token })));
    for (let start = 0; start < seats.length; start += SEATS_IN_BATCH) {
      await insist(
        () => postOwn("me/seats", { [kind]: seats.slice(start, start + SEATS_IN_BATCH) }),
        lifetime,
      );
    }
  }
  lifetime.throwIfAborted();
  session.update({ hasTakenSeats: true });
}

function onOfferAccepted(id: string, account: Account): void {
  const { page, path } = route.peek();
  const live = account.games[id]?.live;
  const isAtBoard = page === "online" && account.games[path[0] ?? ""]?.live;
  playSound("move");
  if (page === "lobby" || (live && !isAtBoard)) navigate(onlineGameHref(id));
  else notify(t.lobby.accepted);
}

/** Nobody wants to be called to a second board with a running clock. */
function withdrawLiveOffers(account: Account): void {
  for (const { id, player, clock } of Object.values(account.seeks)) {
    if (player.name === account.name && isLive(clock)) postOwn(`seeks/${id}/withdraw`).catch(() => undefined);
  }
}

function tellNews(before: Account, now: Account): void {
  if (Object.entries(now.games).some(([id, { live, awaits }]) => live && awaits && !before.games[id]?.awaits))
    withdrawLiveOffers(now);
  for (const { id, player, to } of Object.values(now.seeks)) {
    if (to === now.name && !(id in before.seeks)) notify(t.push.challenge({ name: player.name }));
  }
  for (const { id, player, to } of Object.values(before.seeks)) {
    if (player.name !== before.name || id in now.seeks) continue;
    if (id in now.games) onOfferAccepted(id, now);
    else if (to) notify(t.lobby.challengeOff({ name: to }));
  }
}

/** The refusal may have been meant for an earlier token, so the server is asked about this one. */
async function checkSession(lifetime: AbortSignal): Promise<void> {
  const failure = await insist(() => getOwn("me"), lifetime).catch((error: unknown) => error);
  if (lifetime.aborted || !(failure instanceof ApiError && failure.status === UNAUTHORISED)) return;
  notify(t.account.signedOut);
  forgetSession();
  await stopPush();
}

export function watchAccount(lifetime: AbortSignal): void {
  if (lifetime.aborted) return;
  function onState(account: Account): void {
    const before = me.peek();
    me.value = account;
    if (account.name !== session.peek().name) session.update({ name: account.name });
    if (before) tellNews(before, account);
  }
  lifetime.addEventListener(
    "abort",
    follow("me", { onState, onRefused: () => void checkSession(lifetime) }, SESSION),
  );
  lifetime.addEventListener("abort", effect(keepPushWords));
  // Either is tried again at the next visit.
  if (!session.peek().hasTakenSeats) takeInSeats(lifetime).catch(() => undefined);
  renewPush().catch(() => undefined);
}
