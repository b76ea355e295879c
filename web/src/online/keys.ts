// The secrets that this browser holds. Each has an entry of its own, so two tabs cannot lose one between them.
import { opponent, type Side } from "../board/types.ts";
import { t } from "../strings/index.ts";
import { notify } from "../ui/notices.tsx";

const VERSION = 1;
const NONCE_WORDS = 4;

export interface Key {
  id: string;
  token?: string;
  /** The seat that the token holds in a game. */
  side?: Side;
  /** Of a game that this browser made, until someone accepts it. */
  invite?: string;
  /** Sent along when accepting an invitation, so that asking again gives the same token. */
  nonce?: string;
  /** An organiser may play too, under `token`. */
  organiser?: string;
  /** A tournament's name, for the list. */
  name?: string;
  /** Set once a tournament has no more games to look for. */
  finished?: boolean;
  added: number;
}

class Keys {
  /** What storage would not take lasts until the page closes. */
  private readonly unsaved = new Map<string, Key>();

  constructor(private readonly prefix: string) {}

  get(id: string): Key | undefined {
    try {
      const stored = this.unsaved.get(id) ?? JSON.parse(localStorage.getItem(this.prefix + id) ?? "null");
      return stored?.version === VERSION ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  update(id: string, changes: Partial<Key>): void {
    const key = { version: VERSION, id, added: Date.now(), ...this.get(id), ...changes };
    try {
      localStorage.setItem(this.prefix + id, JSON.stringify(key));
      this.unsaved.delete(id);
    } catch {
      this.unsaved.set(id, key);
      notify(t.online.notKept);
    }
  }

  nonce(id: string): string {
    const words = [...crypto.getRandomValues(new Uint32Array(NONCE_WORDS))];
    const nonce = this.get(id)?.nonce ?? words.map((word) => word.toString(16).padStart(8, "0")).join("");
    this.update(id, { nonce });
    return nonce;
  }

  /** Those that open something, newest first. */
  all(): Key[] {
    return [...new Set([...this.storedIds(), ...this.unsaved.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .filter((key) => key.token ?? key.organiser)
      .sort((a, b) => b.added - a.added);
  }

  private storedIds(): string[] {
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
      return names.map((name) => name.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}

export const gameKeys = new Keys("tafl.online.game.");
export const tournamentKeys = new Keys("tafl.online.tournament.");

/** A seat goes on, on the other side, in the next game. Says whether that game is new to this browser. */
export function carrySeat({ id, next }: { id: string; next: string | null }): boolean {
  const { token, side } = gameKeys.get(id) ?? {};
  if (!side || !next || gameKeys.get(next)?.token) return false;
  gameKeys.update(next, { token, side: opponent(side) });
  return true;
}
