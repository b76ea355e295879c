// A browser's storage for unit tests, and the app's modules over it.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { core, referee } from "./core.ts";

/** As in the real one, the entries are its only enumerable properties. */
class MemoryStorage {
  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? String(Reflect.get(this, key)) : null;
  }
  setItem(key: string, value: string): void {
    Reflect.set(this, key, value);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

/** The app as a reload finds it: the storage stays, and all that was in memory is gone. */
export async function reload() {
  vi.resetModules();
  await import("./english.ts");
  vi.doMock("../core/index.ts", () => ({ referee, engine: core, createCore: () => core }));
  return {
    ...(await import("../store/games.ts")),
    ...(await import("../store/work.ts")),
    ...(await import("../online/keys.ts")),
    ...(await import("../backup/backup.ts")),
  };
}

/** The app in a browser that has never seen it. */
export function freshBrowser(): ReturnType<typeof reload> {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", new MemoryStorage());
  vi.stubGlobal("location", new URL("http://127.0.0.1/"));
  return reload();
}
