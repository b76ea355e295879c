import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { readSavedGame, type SavedGame } from "./saved-game.ts";

const SCHEMA_VERSION = 1;
const GAMES = "games";
/** A browser can leave a request to open unanswered; play must not wait on it. */
const OPEN_PATIENCE_MS = 4000;

export type StoreProblem = "full" | "blocked" | "newer";

/** `conflict`: another tab saved first, and `game` is what it saved. */
export interface Saved {
  conflict: boolean;
  game: SavedGame;
}

function problemOf(error: unknown): StoreProblem {
  const name = (error as DOMException | undefined)?.name;
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "blocked";
}

/** The games in IndexedDB. What cannot be stored is kept in memory, so play goes on, and `problem` says why. */
export class GameStore {
  readonly problem = signal<StoreProblem | undefined>(undefined);
  private readonly unsaved = new Map<string, SavedGame>();
  private readonly listeners = new Set<(id: string) => void>();
  private readonly channel: BroadcastChannel;
  private database?: Promise<IDBPDatabase>;

  constructor(private readonly name: string) {
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = ({ data }: MessageEvent<string>) => this.tell(data);
  }

  /** Hears of each game that changes, in this tab or another. Returns the way to stop. */
  watch(listener: (id: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async load(id: string): Promise<SavedGame | undefined> {
    return this.unsaved.get(id) ?? readSavedGame(await this.attempt((database) => database.get(GAMES, id)));
  }

  /** Every game, the latest first. */
  async list(): Promise<SavedGame[]> {
    const values: unknown[] = (await this.attempt((database) => database.getAll(GAMES))) ?? [];
    const stored = values
      .flatMap((value) => readSavedGame(value) ?? [])
      .filter(({ id }) => !this.unsaved.has(id));
    return [...stored, ...this.unsaved.values()].sort((a, b) => b.updated - a.updated);
  }

  /** Stores the game unless the stored one has moved on from `game.revision`. Both happen in one transaction. */
  async save(changed: SavedGame): Promise<Saved> {
    const game = { ...changed, updated: Date.now() };
    const saved = await this.attempt(async (database): Promise<Saved> => {
      const transaction = database.transaction(GAMES, "readwrite");
      const write = async (): Promise<Saved> => {
        const value: unknown = await transaction.store.get(game.id);
        const stored = readSavedGame(value);
        if (value !== undefined && !stored) throw new DOMException("Unreadable game", "VersionError");
        if (stored && stored.revision !== game.revision) return { conflict: true, game: stored };
        const next = { ...game, revision: game.revision + 1 };
        await transaction.store.put(next);
        return { conflict: false, game: next };
      };
      return (await Promise.all([write(), transaction.done]))[0];
    });
    if (!saved) {
      this.unsaved.set(game.id, game);
      return { conflict: false, game };
    }
    this.settle(game.id);
    return saved;
  }

  /** Stores new games, all or none. Returns whether they were stored. */
  async addAll(games: readonly SavedGame[]): Promise<boolean> {
    const stored = await this.attempt(async (database) => {
      const transaction = database.transaction(GAMES, "readwrite");
      const write = async () => Promise.all(games.map(async (game) => transaction.store.add(game)));
      return Promise.all([write(), transaction.done]);
    });
    if (stored) this.channel.postMessage("");
    else for (const game of games) this.unsaved.set(game.id, game);
    return stored !== undefined;
  }

  /** With `revision`, removes the game only if nobody has saved it since. */
  async remove(id: string, revision?: number): Promise<void> {
    const removed = await this.attempt(async (database) => {
      const transaction = database.transaction(GAMES, "readwrite");
      const erase = async () => {
        const stored = readSavedGame(await transaction.store.get(id));
        if (revision === undefined || stored?.revision === revision) await transaction.store.delete(id);
      };
      return Promise.all([erase(), transaction.done]);
    });
    if (removed) this.settle(id);
    else this.unsaved.delete(id);
  }

  private settle(id: string): void {
    this.unsaved.delete(id);
    if (this.unsaved.size === 0) this.problem.value = undefined;
    this.channel.postMessage(id);
    this.tell(id);
  }

  private tell(id: string): void {
    for (const listener of this.listeners) listener(id);
  }

  private async attempt<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
    try {
      this.database ??= this.open();
      return await work(await this.database);
    } catch (error) {
      this.problem.value = problemOf(error);
      return undefined;
    }
  }

  private open(): Promise<IDBPDatabase> {
    const forget = () => {
      this.database = undefined;
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, OPEN_PATIENCE_MS);
      const opening = openDB(this.name, SCHEMA_VERSION, {
        upgrade: (database) => void database.createObjectStore(GAMES, { keyPath: "id" }),
        // A newer version of the app, in another tab, is waiting to upgrade.
        blocking: () => void opening.then((database) => database.close()).then(forget),
        terminated: forget,
      });
      const opened = (database: IDBPDatabase) => {
        clearTimeout(timer);
        this.database = Promise.resolve(database);
        resolve(database);
      };
      opening.then(opened, reject);
    });
  }
}
