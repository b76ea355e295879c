import "fake-indexeddb/auto";
import { openDB } from "idb";
import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { GameStore } from "./game-store.ts";
import sample from "./game-v1.sample.json";
import { count, flag, listOf, oneOf, readPreference } from "./preference.ts";
import { newGame, newId, readSavedGame, twoPeople } from "./saved-game.ts";

const aGame = () => newGame({ rules: "dim:7", title: "Test", players: twoPeople() });

afterEach(() => vi.restoreAllMocks());

describe("a stored game", () => {
  test("of version 1 is read as it is", () => {
    expect(readSavedGame(sample)).toEqual(sample);
  });

  test.each([null, "text", { ...sample, version: 2 }, { ...sample, moves: [1] }, { ...sample, players: {} }])(
    "that is damaged or newer is not read (%#)",
    (value) => expect(readSavedGame(value)).toBeUndefined(),
  );
});

describe("the store", () => {
  test("lets exactly one of two tabs save on the same revision", async () => {
    const name = newId();
    const [one, other] = [new GameStore(name), new GameStore(name)];
    const { game } = await one.save(aGame());
    const results = await Promise.all([
      one.save({ ...game, moves: ["a"] }),
      other.save({ ...game, moves: ["b"] }),
    ]);
    expect(results.map(({ conflict }) => conflict).sort()).toEqual([false, true]);
    expect(results[0].game).toEqual(results[1].game);
    expect(await other.load(game.id)).toEqual(results[0].game);
  });

  test("when full keeps the game in memory, says so, and saves it once there is room", async () => {
    const name = newId();
    const store = new GameStore(name);
    const { game } = await store.save(aGame());
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
      throw new DOMException("", "QuotaExceededError");
    });
    const unsaved = await store.save({ ...game, moves: ["a"] });
    expect(store.problem.value).toBe("full");
    expect((await store.list()).map(({ moves }) => moves)).toEqual([["a"]]);

    await store.save({ ...unsaved.game, moves: ["a", "b"] });
    expect(store.problem.value).toBeUndefined();
    expect((await new GameStore(name).load(game.id))?.moves).toEqual(["a", "b"]);
  });

  test("leaves a newer database untouched", async () => {
    const name = newId();
    const newer = await openDB(name, 2, { upgrade: (database) => void database.createObjectStore("games") });
    const store = new GameStore(name);
    await store.save(aGame());
    expect(store.problem.value).toBe("newer");
    expect(await newer.count("games")).toBe(0);
  });

  test("never overwrites a game that it cannot read", async () => {
    const name = newId();
    const store = new GameStore(name);
    const { game } = await store.save(aGame());
    const database = await openDB(name);
    await database.put("games", { ...game, version: 2 });
    await store.save({ ...game, moves: ["a"] });
    expect(await database.get("games", game.id)).toEqual({ ...game, version: 2 });
  });
});

describe("a preference", () => {
  const fields = {
    sound: flag(true),
    level: count(1, 1, 8),
    theme: oneOf("light", "dark"),
    done: listOf(v.string()),
  };
  const defaults = { sound: true, level: 1, theme: "light", done: [] };

  test("keeps the stored fields and items that fit", () => {
    const stored = { version: 1, sound: false, level: 99, theme: "plaid", done: ["moving", 7] };
    expect(readPreference(stored, 1, fields)).toEqual({ ...defaults, sound: false, done: ["moving"] });
  });

  test.each([null, "text", { version: 2, sound: false }])("falls back on its defaults for %j", (entry) => {
    expect(readPreference(entry, 1, fields)).toEqual(defaults);
  });
});
