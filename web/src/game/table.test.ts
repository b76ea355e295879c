import "fake-indexeddb/auto";
import { expect, onTestFinished, test, vi } from "vitest";
import { placePieces } from "../board/position.ts";
import { GameStore } from "../store/game-store.ts";
import { type GameSetup, newGame, newId, person, twoPeople } from "../store/saved-game.ts";
import { core, rulesOf } from "../testing/core.ts";
import { formatTime } from "./clock.ts";
import { Table } from "./table.ts";

const AGAINST_COMPUTER = { attackers: person(), defenders: { kind: "computer", level: 1 } } as const;

async function sitDown(setup: Partial<GameSetup> = {}) {
  const store = new GameStore(newId());
  const onForked = vi.fn();
  const { game } = await store.save(newGame({ rules: rulesOf("classic"), players: twoPeople(), ...setup }));
  const table = await Table.open(game, { referee: core, engine: core, store, paceMs: 0, onForked });
  onTestFinished(() => table.close());
  return { table, store, onForked, now: () => table.state.peek().game };
}

test("a move is stored before it is shown", async () => {
  const { table, store, now } = await sitDown();
  await table.play("d1-d3");
  expect(await store.load(now().id)).toEqual(now());
  expect(now().moves).toEqual(["d1-d3"]);
});

test("a double click plays once, and an illegal move changes nothing", async () => {
  const { table, now } = await sitDown();
  await Promise.all([table.play("d1-d3"), table.play("d1-d3")]);
  expect(table.failure.value).toBeUndefined();
  await table.play("a4-a1");
  expect(now().moves).toEqual(["d1-d3"]);
  expect(String(table.failure.value)).toContain("it is the defenders' turn");
});

test("undoing while the computer thinks drops its answer", async () => {
  const { table, now } = await sitDown({ players: AGAINST_COMPUTER });
  await table.play("d1-d3");
  await table.undo();
  await table.play("h1-h3");
  await expect.poll(() => now().moves.length).toBe(2);
  expect([now().moves[0], now().undone]).toEqual(["h1-h3", []]);
});

test("a move that another tab has overtaken goes on as a copy, and both games are kept", async () => {
  const { table, store, onForked, now } = await sitDown();
  await Promise.all([store.save({ ...now(), moves: ["h1-h3"] }), table.play("d1-d3")]);
  expect((await store.list()).map(({ moves }) => moves.join()).sort()).toEqual(["d1-d3", "h1-h3"]);
  expect(onForked).toHaveBeenCalledOnce();
});

test("a game reopened while its last table is still saving goes on as the same game", async () => {
  const { table, store, onForked, now } = await sitDown({
    moves: ["d1-d3", "f4-c4", "h1-h3"],
    time: { initialMs: 60_000, incrementMs: 0 },
  });
  const services = { referee: core, engine: core, store, paceMs: 0, onForked };
  const [reopened] = await Promise.all([Table.open(now(), services), table.close()]);
  await reopened.play("c4-c2");
  await reopened.close();
  expect((await store.list()).map(({ moves }) => moves)).toEqual([["d1-d3", "f4-c4", "h1-h3", "c4-c2"]]);
});

test("a new move forgets what was undone, and its comments", async () => {
  const { table, now } = await sitDown({ moves: ["d1-d3", "f4-c4"], comments: { 1: "kept", 2: "lost" } });
  await table.undo();
  await table.play("f4-i4");
  expect(now()).toMatchObject({ undone: [], moves: ["d1-d3", "f4-i4"] });
  expect(now().comments).toEqual({ 1: "kept" });
});

test("a clock charges the mover, adds the increment, and stands still while the page is hidden", async () => {
  const time = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => time.mockRestore());
  const { table, now } = await sitDown({
    moves: ["d1-d3", "f4-c4", "h1-h3"],
    time: { initialMs: 60_000, incrementMs: 2000 },
  });
  time.mockReturnValue(5000);
  await table.setPresent(false);
  time.mockReturnValue(500_000);
  await table.setPresent(true);
  time.mockReturnValue(501_000);
  await table.play("c4-c2");
  expect(now().clock?.leftMs).toEqual({ attackers: 60_000, defenders: 56_000 });
});

test("time that was spent does not come back in a page that is opened before any save", async () => {
  const time = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => time.mockRestore());
  const { table, store, onForked, now } = await sitDown({
    moves: ["d1-d3", "f4-c4", "h1-h3"],
    time: { initialMs: 60_000, incrementMs: 0 },
  });
  time.mockReturnValue(8000);
  table.noteTime();
  const reopened = await Table.open(now(), { referee: core, engine: core, store, paceMs: 0, onForked });
  onTestFinished(() => reopened.close());
  expect(reopened.state.peek().game.clock?.leftMs).toEqual({ attackers: 60_000, defenders: 52_000 });
});

test("a flag falls, a late move does not count, and undoing gives the clock back", async () => {
  const time = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => time.mockRestore());
  const { table, now } = await sitDown({
    moves: ["d1-d3", "f4-c4"],
    time: { initialMs: 60_000, incrementMs: 0 },
  });
  time.mockReturnValue(60_000);
  await table.play("h1-h3");
  expect(now()).toMatchObject({
    moves: ["d1-d3", "f4-c4"],
    ending: { winner: "defenders", reason: "timeout" },
  });
  await table.undo();
  expect([now().ending, now().moves.length, now().clock?.leftMs.attackers]).toEqual([undefined, 2, 60_000]);
});

test("a berserk run is undone and redone as one turn", async () => {
  const position = placePieces("tb1 Tc3 td3 Tb5 tb6 Kf6", 7);
  const { rules } = await core.call("rules", { rules: rulesOf("berserk"), position, turn: "attackers" });
  const { table, now } = await sitDown({ rules });
  for (const move of ["b1-b3", "pass"]) await table.play(move);
  await table.undo();
  expect(now()).toMatchObject({ moves: [], undone: ["b1-b3", "pass"] });
  await table.redo();
  expect(now()).toMatchObject({ moves: ["b1-b3", "pass"], undone: [] });
});

test.each([
  [3_600_000, "60:00"],
  [65_999, "1:05"],
  [9999, "0:09.9"],
  [0, "0:00.0"],
])("%i ms reads %s", (ms, text) => expect(formatTime(ms)).toBe(text));
