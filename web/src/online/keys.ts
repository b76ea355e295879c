// The secrets that this browser holds. Each has an entry of its own, so two tabs cannot lose one between them.
import * as v from "valibot";
import { opponent } from "../board/types.ts";
import { CHANGES_WORTH_A_NOTICE, noteWork } from "../store/eviction.ts";
import { localNames, readLocal, writeLocal } from "../store/local.ts";
import { notify } from "../ui/notices.tsx";
import { t } from "../words/index.ts";
import { randomKey } from "./api.ts";

const VERSION = 1;

const text = v.optional(v.string());

export const keyShape = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  added: v.number(),
  token: text,
  /** The seat that the token holds in a game. */
  side: v.optional(v.picklist(["attackers", "defenders"])),
  /** Other tokens that this browser was given for the same game or tournament. */
  spare: v.optional(v.array(v.string())),
  /** Of a game that this browser made, until someone accepts it. */
  invite: text,
  /** Sent along when accepting an invitation, so that asking again gives the same token. */
  nonce: text,
  /** An organiser may play too, under `token`. */
  organiser: text,
  /** A tournament's name, for the list. */
  name: text,
  /** Set once a tournament has no more games to look for. */
  finished: v.optional(v.boolean()),
  /** A move on its way. The two counts tie it to one position, so sending it again can never play it twice. */
  unsent: v.optional(
    v.object({ move: v.string(), ply: v.number(), takebacks: v.number(), token: v.string() }),
  ),
});

export type Key = v.InferOutput<typeof keyShape>;

/** The tokens in use first. */
export function tokensOf(key: Key | undefined): string[] {
  return [key?.token, key?.organiser, ...(key?.spare ?? [])].filter((token) => token !== undefined);
}

/** `key`, filled in from `other`. No token is ever dropped: one that gives way becomes spare. */
export function joinedKeys(key: Key, other: Key | undefined): Key {
  const joined = { ...other, ...key };
  const inUse = [joined.token, joined.organiser];
  const spare = [...new Set([...tokensOf(other), ...tokensOf(key)])].filter(
    (token) => !inUse.includes(token),
  );
  return { ...joined, spare: spare.length > 0 ? spare : undefined };
}

class Keys {
  constructor(private readonly prefix: string) {}

  get(id: string): Key | undefined {
    const stored = readLocal(this.prefix + id);
    return v.is(keyShape, stored) ? stored : undefined;
  }

  /** `spare` adds to the spare tokens. */
  update(id: string, changes: Partial<Key>): void {
    const before = this.get(id);
    const key = joinedKeys({ version: VERSION, id, added: Date.now(), ...before, ...changes }, before);
    if (!writeLocal(this.prefix + id, key)) notify(t.online.notKept);
    // Nothing can bring a lost seat back, so one is worth a reminder by itself.
    if (tokensOf(key).length > tokensOf(before).length) noteWork(CHANGES_WORTH_A_NOTICE);
  }

  nonce(id: string): string {
    const nonce = this.get(id)?.nonce ?? randomKey();
    this.update(id, { nonce });
    return nonce;
  }

  /** Those that open something or have a move to send, newest first. */
  all(): Key[] {
    return localNames()
      .filter((name) => name.startsWith(this.prefix))
      .flatMap((name) => this.get(name.slice(this.prefix.length)) ?? [])
      .filter((key) => key.token ?? key.organiser ?? key.unsent)
      .sort((a, b) => b.added - a.added);
  }
}

export const gameKeys = new Keys("online.game.");
export const tournamentKeys = new Keys("online.tournament.");

/** A seat goes on, on the other side, in the next game. Says whether that game is new to this browser. */
export function carrySeat({ id, next }: { id: string; next: string | null }): boolean {
  const { token, side, spare } = gameKeys.get(id) ?? {};
  if (!side || !next || gameKeys.get(next)?.token) return false;
  gameKeys.update(next, { token, spare, side: opponent(side) });
  return true;
}
