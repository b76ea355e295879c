import { type IDBPDatabase, openDB } from "idb";
import { problemOf, problemSignal } from "./problem.ts";

const SCHEMA_VERSION = 1;
/** A browser can leave a request to open unanswered; play must not wait on it. */
const OPEN_PATIENCE_MS = 4000;

/** An IndexedDB database of one store, whose values have an `id`. It opens at its first use. */
export class Database {
  readonly problem = problemSignal();
  private opened?: Promise<IDBPDatabase>;

  constructor(
    private readonly name: string,
    private readonly store: string,
  ) {}

  /** Nothing if the work fails, and then `problem` says why. */
  async attempt<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
    try {
      this.opened ??= this.open();
      return await work(await this.opened);
    } catch (error) {
      this.problem.value = problemOf(error);
      return undefined;
    }
  }

  /** In one transaction. Returns whether they are gone. */
  async remove(ids: readonly string[]): Promise<boolean> {
    const removed = await this.attempt((database) => {
      const transaction = database.transaction(this.store, "readwrite");
      return Promise.all([...ids.map((id) => transaction.store.delete(id)), transaction.done]);
    });
    return removed !== undefined;
  }

  private open(): Promise<IDBPDatabase> {
    const forget = () => {
      this.opened = undefined;
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, OPEN_PATIENCE_MS);
      const opening = openDB(this.name, SCHEMA_VERSION, {
        upgrade: (database) => void database.createObjectStore(this.store, { keyPath: "id" }),
        // A newer version of the app, in another tab, is waiting to upgrade.
        blocking: () => void opening.then((database) => database.close()).then(forget),
        terminated: forget,
      });
      const opened = (database: IDBPDatabase) => {
        clearTimeout(timer);
        this.opened = Promise.resolve(database);
        resolve(database);
      };
      opening.then(opened, reject);
    });
  }
}
