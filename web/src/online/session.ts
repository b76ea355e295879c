// Who is signed in on this browser. It is never part of a backup.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { flag, listOf, preference, text } from "../store/preference.ts";
import type { Account } from "./people.ts";

/** Stands for the session's token wherever a seat's token may, so that no link or stored seat holds the real one. */
export const SESSION = "session";

export const session = preference("account", 1, {
  token: text(),
  name: text(),
  /** Until its owner says that he has it in a safe place. */
  recoveryCode: text(),
  hasTakenSeats: flag(false),
  /** What shows the server that these players have signed in here before. */
  devices: listOf(v.object({ name: v.string(), device: v.string() })),
});

export const sessionToken = computed(() => session.value.token);

/** For a request that anyone may make, and a signed-in player makes as himself. */
export const sessionIfAny = (): string | undefined => (sessionToken.peek() ? SESSION : undefined);

export const forgetSession = (): void => session.update({ token: "", name: "", recoveryCode: "" });

/** Nothing until the server has answered. */
export const me = signal<Account | undefined>(undefined);

export const challenges = computed(() =>
  Object.values(me.value?.seeks ?? {}).filter(({ to }) => to === me.value?.name),
);

/** The games, challenges and offers of a rematch that await the player. */
export const awaiting = computed(() => {
  const { games = {}, rematches = [] } = me.value ?? {};
  return (
    challenges.value.length + rematches.length + Object.values(games).filter(({ awaits }) => awaits).length
  );
});

/** Keeps `me` true on every page. A guest never loads the code for that. */
export function startSession(): void {
  effect(() => {
    const lifetime = new AbortController();
    me.value = undefined;
    if (sessionToken.value)
      import("./watch-account.ts").then(({ watchAccount }) => watchAccount(lifetime.signal), console.warn);
    return () => lifetime.abort();
  });
}
