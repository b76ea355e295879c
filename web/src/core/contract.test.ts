// The C++ side and its TypeScript types, held together. The core and the server refuse a request that they do not know,
// and tsc refuses an answer that it does not.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import presets from "@built/presets.json";
import { expect, onTestFinished, test } from "vitest";
import { program } from "../../tools/paths.ts";
import { startServer } from "../../tools/tafl-server.ts";
import { placePieces } from "../board/position.ts";
import { core, rulesOf } from "../testing/core.ts";
import { mismatches, type Sample } from "../testing/type-check.ts";
import type { MethodName, Methods } from "./methods.ts";
import { FORMATS, type Format } from "./tournament-protocol.ts";

const rules = rulesOf("brandubh");
const setUp = async (preset: string, pieces: string) =>
  (await core.call("rules", { rules: rulesOf(preset), position: placePieces(pieces, 7), turn: "attackers" }))
    .rules;
const start = { rules, moves: [] };
/** The attackers let the king out. */
const lost = { rules: await setUp("brandubh", "Kd1 te1 tc5 tf5 Tb6"), moves: ["f5-f6", "d1-a1"] };
const run = { rules: await setUp("berserk", "tb1 Tc3 td3 Tb5 tb6 Kf6"), moves: ["b1-b3", "pass"] };
const ending = { winner: "draw", reason: "agreement" } as const;
const names = { attackers: "Ann", defenders: "Bo" };
const reading = { presets: presets.map((preset) => preset.rules), rules, answers: [] };
const guessing = { presets: reading.presets };
const NOTED = `[Variant "brandubh"]\n\n1. d2-c2? {[%clk 0:01:00] Hm} (d2-e2) d3-e3xa1 2. d1-e1 1-0`;
const PUZZLE = `[rules:${lost.rules}]\n\n1. f5-f6 d1-a1\n[|Out]`;
const node = { parent: 0, move: "d2-c2", comment: "" };
const plan = { ruleSets: [{ label: "brandubh", rules }], strengths: [50], games: 2, seed: 1 };

const won = { source: "entered", winner: "attackers", moves: 9 };
const sheetOf = (format: Format) => ({
  plan: { format, match: true, tie_break: false, rounds: 1, group_size: 3, advancing: 1, tie_breaks: [] },
  players: ["Ann", "Bo"].map((name) => ({ name, withdrawn: false, rating: 1, rated: true, rounds_off: [2] })),
  draws: [
    {
      groups: "0 1",
      results: { a: { ...won, steps: "0" } },
      games: { 0: "id" },
      reports: { 0: [[won, won]] },
    },
  ],
});

/** Between them they must send and bring every optional field. A request may come with the text of a file. */
const REQUESTS: {
  [Name in MethodName]: (Methods[Name]["params"] | [Methods[Name]["params"], string | Uint8Array])[];
} = {
  rules: [
    {
      rules,
      with: ["short-king"],
      without: ["weak-king"],
      size: 7,
      position: placePieces("Kd4 tb2", 7),
      turn: "defenders",
    },
    { rules, handicap: { side: "attackers", men: 2 } },
  ],
  lineage: [
    { rules, presets: reading.presets },
    { rules, presets: [] },
  ],
  game: [
    lost,
    run,
    { ...run, moves: [] },
    { ...start, ending },
    { rules, moves: ["d2-c2", "d3-e3", "c2-d2"] },
  ],
  judge: [
    { ...start, move: "d2-c2" },
    { ...start, move: "d2-d6" },
  ],
  step: [
    {
      ...start,
      move: "d2-c2",
      spentMs: 1,
      end: ending,
      clock: { initialMs: 9, incrementMs: 1, leftMs: { attackers: 9, defenders: 9 } },
    },
    { ...start, ending, takeBackFor: ["attackers"] },
  ],
  match: [{ games: [lost, { ...start, ending }], game: 2, tieBreak: true }],
  read: [
    [reading, NOTED],
    [reading, "d2-d9"],
    [guessing, "d1-d3"],
    [guessing, Uint8Array.of(0xe5, 0x20, 0xe5)],
  ],
  write: [
    {
      games: [
        {
          ...lost,
          names,
          ending,
          date: "2025.12.31",
          source: NOTED,
          annotations: [{ ply: 0, comment: "No", judgement: "blunder", betterLine: ["c5-c1"] }],
        },
      ],
    },
  ],
  readTree: [[reading, NOTED]],
  writeTree: [
    {
      rules,
      source: NOTED,
      nodes: [
        { ...node, parent: -1 },
        { ...node, glyphs: [{ number: 2 }], clock: { milliseconds: 1, overtime: 0, periods: 0 } },
      ],
    },
  ],
  tournament: FORMATS.map((format) => ({ sheet: sheetOf(format) })),
  outline: [{ plan: sheetOf("swiss").plan, players: 9 }],
  think: [{ ...start, level: 1, seed: 1, clock: { leftMs: 9000, incrementMs: 0 } }],
  hint: [
    { ...lost, moves: ["f5-f6"] },
    { ...start, move: "d2-c2" },
  ],
  draw: [{ ...lost, moves: ["f5-f6"] }],
  bench: [{ depth: 1 }],
  analyse: [{ ...lost, moves: ["f5-f6"] }],
  solve: [
    { ...lost, moves: ["f5-f6"], depth: 1 },
    { ...start, depth: 1 },
  ],
  review: [{ ...lost, ending, nodes: 2000 }],
  reviewMove: [
    { ...lost, moves: ["f5-f6"] },
    { rules, moves: ["d2-a2", "d3-g3", "d1-b1"] },
  ],
  report: [
    {
      games: [
        {
          rules,
          side: "attackers",
          winner: "draw",
          day: "2025",
          opening: ["d2-c2"],
          errors: [{ topic: "fort" }, {}],
        },
      ],
    },
  ],
  readPuzzles: [
    [reading, PUZZLE],
    [reading, "d2-d9"],
  ],
  attempt: [{ ...lost, moves: ["f5-f6"], move: "d1-a1", solution: ["d1-a1"] }],
  mine: [{ games: [start], play: 1, seed: 1 }],
  shelve: [[{ ...reading, begin: true }, NOTED], { clear: false }],
  catalogue: [{ collection: 0 }],
  openings: [start, { ...start, collection: 0 }],
  balance: [{ ...plan, variations: false, fairest: 0, levels: [{ attackers: 1, defenders: 0 }] }],
};

test("every method of the core takes and gives what its types say", async () => {
  const samples: Sample[] = [];
  for (const [name, requests] of Object.entries(REQUESTS)) {
    for (const request of requests) {
      const [params, file] = Array.isArray(request) ? request : [request];
      const add = (part: string) => (value: unknown) =>
        samples.push([`Methods["${name}"]["${part}"]`, value]);
      const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
      add("params")(params);
      add("result")(
        await core.call(name as "review", params as never, { bytes, onProgress: add("progress") }),
      );
    }
  }
  samples.push(["typeof presets", presets]);
  const imports = `import type { Methods } from "./core/methods.ts"; import type presets from "@built/presets.json"; import "./built.d.ts";`;
  expect(mismatches(imports, samples)).toEqual([]);
}, 120_000);

test("every answer of the server is what its type says", async () => {
  const data = mkdtempSync(join(tmpdir(), "tafl-contract-"));
  const server = await startServer(data);
  onTestFinished(() => server.stop().then(() => rmSync(data, { recursive: true })));
  const samples: Sample[] = [];
  async function ask(type: string, path: string, body?: object, token?: string) {
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(`${server.url}api/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers,
    });
    const answer = await response.json();
    samples.push([type, answer]);
    return answer;
  }

  await ask("Online.Health", "health");
  await ask("Refused", "games/none");
  for (const clock of [{ seconds: 60, increment: 1 }, { seconds_per_move: 9 }, { days_per_move: 1 }]) {
    const { id, invite, token } = await ask("Online.Created", "games", {
      clock,
      match: true,
      side: "attackers",
    });
    await ask("Online.Joined", `games/${id}/join`, { invite });
    await ask("Online.GameState", `games/${id}/moves`, { move: "d1-d3", ply: 0 }, token);
    await ask("Online.GameState", `games/${id}/offer`, { kind: "draw" }, token);
    await ask("Online.GameState", `games/${id}/resign`, {}, token);
    await ask("Online.GameDetails", `games/${id}`, undefined, token);
    await ask("Online.Summaries", "summaries", { ids: [id] });
  }
  for (const format of FORMATS) {
    const { id, invite, token } = await ask("Online.Created", "tournaments", {
      name: "Cup",
      format,
      round_minutes: 60,
    });
    const change = (action: string, body = {}) =>
      ask("Cups.ServedTournament", `tournaments/${id}/${action}`, body, token);
    const enter = (name: string) => ask("Online.Entered", `tournaments/${id}/join`, { invite, name });
    const [ann] = [await enter("Ann"), await enter("Bo")];
    await change("start");
    if (format === "swiss") await change("players/0/round-off", { round: 2 });
    await ask("Online.Begun", `tournaments/${id}/pairings/0/play`, {}, ann.token);
    const score = { winner: "attackers", moves: 9 };
    await change("pairings/0/result", { first: score });
    await ask("object", `tournaments/${id}/pairings/0/report`, { return: score }, ann.token);
    await ask("Cups.ServedTournament & Cups.TournamentRole", `tournaments/${id}`, undefined, token);
    await ask("object", `tournaments/${id}/organisers`, { name: "Gro" }, token);
    await ask("Cups.Organisers", `tournaments/${id}/organisers`, undefined, token);
    await ask("Cups.Changes", `tournaments/${id}/changes`, undefined, token);
  }
  const register = (name: string) => ask("People.SignedIn", "players", { name, password: "long enough" });
  const [astrid, orm] = [(await register("Astrid")).token, (await register("Orm")).token];
  execFileSync(program, ["moderator", "Astrid", "--data", data]);
  const seek = async (terms: object) => (await ask("{ id: string }", "seeks", terms, astrid)).id;
  const meet = async (terms: object) =>
    (await ask("Online.Begun", `seeks/${await seek(terms)}/accept`, {}, orm)).game;
  const game = await meet({ side: "attackers", rated: true });
  await ask("Online.GameState", `games/${game}/moves`, { move: "d1-d3", ply: 0 }, astrid);
  await ask("Online.GameState", `games/${game}/moves`, { move: "f4-c4", ply: 1 }, orm);
  await ask("{ id: string }", `games/${game}/chat`, { text: "Hello" }, orm);
  await ask("Online.GameState", `games/${game}/resign`, {}, orm);
  await ask("Online.GameState", `games/${game}/offer`, { kind: "rematch" }, orm);
  await ask("object", "players/Orm/report", { reason: "Rude", game }, astrid);
  const club = (await ask("{ id: string }", "clubs", { name: "Birka" }, astrid)).id;
  const cup = await ask(
    "Online.Created",
    "tournaments",
    { name: "Cup", club, rated: true, match: false },
    astrid,
  );
  await ask("Online.Entered", `tournaments/${cup.id}/join`, { invite: cup.invite, name: "Astrid" }, astrid);
  for (const [action, body] of Object.entries({
    players: { players: [{ name: "Bo", rating: 900 }] },
    start: {},
    "pairings/0/result": { first: { winner: "draw" } },
  }))
    await ask("Cups.ServedTournament", `tournaments/${cup.id}/${action}`, body, astrid);
  await meet({});
  await seek({ min_rating: 1, max_rating: 2000 });
  for (const [type, path] of Object.entries({
    "People.Lobby": "lobby",
    "People.Account": "me",
    "People.GamesPage": "me/games",
    "People.OwnTournaments": "me/tournaments",
    "Cups.OwnClubs": "me/clubs",
    "Cups.Club": `clubs/${club}`,
    "People.Sessions": "sessions",
    "People.Profile": "players/Orm",
    "People.History": "players/Orm/ratings/classic",
    "People.Leaderboard": "leaderboards/classic",
    "People.Chat": `games/${game}/chat`,
    "{ reports: People.Report[] }": "reports",
  }))
    await ask(type, path, undefined, astrid);
  const imports = `import type * as Online from "./online/protocol.ts"; import type * as People from "./online/people.ts"; import type * as Cups from "./online/tournaments.ts"; import type { Refused } from "./core/protocol.ts";`;
  expect(mismatches(imports, samples)).toEqual([]);
}, 120_000);

test("a field that is added, renamed, retyped or dropped is found", () => {
  const check = (value: object) => mismatches("", [["{ kept: number; optional?: string }", value]]).join();
  expect(check({ kept: 1, optional: "" })).toBe("");
  expect(check({ kept: 1, optional: "", added: 1 })).toContain("added");
  expect(check({ kept: "1", optional: "" })).toContain("not assignable");
  expect(check({ kept: 1 })).toContain("No sample has optional");
}, 120_000);
