import { expect, test } from "vitest";
import { App } from "./support/app.ts";
import { CAPTURE, KING_ESCAPES } from "./support/games.ts";

test("the first page is a game against the computer, with hints, undo and redo", async () => {
  const app = await App.at("");
  await app.says("You", ".seat[data-side=defenders]");
  await app.play("f4-c4");
  await app.hasPlayed(3);
  const played = await app.moves();
  await app.press("Undo");
  await expect.poll(() => app.moves()).toEqual(played.slice(0, 1));
  await app.press("Redo");
  await expect.poll(() => app.moves()).toEqual(played);

  await app.press("Hint");
  await app.says(/Try [a-k]\d+-[a-k]\d+/);
  const hint = (await app.page.locator(".message").innerText()).match(/[a-k]\d+-[a-k]\d+/)?.[0] ?? "";
  await app.play(hint);
  await app.hasPlayed(5);
});

test("a game against the computer is played to its end by the rules", async () => {
  // The king has two open lines after one move, whatever the computer does first.
  const app = await App.at(`editor?rules=classic&position=/7/7/2K4/7/7/4t2/7/&turn=attackers`);
  await app.press("Play from this position");
  await app.choose("Defenders");
  await app.press("Start");
  await app.hasPlayed(1);
  for (let turn = 1; !(await app.page.locator(".message.gold").count()); turn += 2) {
    expect(turn).toBeLessThan(12);
    await app.press("Hint");
    await app.says(/Try /);
    await app.play((await app.page.locator(".message").innerText()).match(/[a-g]\d-[a-g]\d/)?.[0] ?? "");
    await app.says(/Your move|You win/);
  }
  await app.says(/You win!.*king/);
});

test("a whole match: the sides swap, the score is kept and the tie-break decides", async () => {
  const app = await App.at("new");
  await app.choose("A friend here");
  await app.page.getByRole("textbox", { name: "Attackers" }).fill("Astrid");
  await app.page.getByRole("textbox", { name: "Defenders" }).fill("Bjorn");
  await app.choose("Two-game match");
  await app.page.getByRole("switch", { name: "Tie-break" }).check();
  await app.press("Start");

  await app.play(`h11-i11 f8-f9 i11-h11 f9-f8 ${KING_ESCAPES}`);
  await app.says(/Defenders win.*sides swap/);
  expect(await app.square("k1").getAttribute("aria-label")).toContain("decided the game");
  await app.pressTwice("Play the return game");
  await app.says("Bjorn1", ".seat[data-side=attackers] .seat-name");
  await app.says("Astrid0", ".seat[data-side=defenders] .seat-name");

  await app.play(KING_ESCAPES);
  await app.says(/Astrid.? wins the match by the quicker win/);
  await app.press("Games");
  await app.says(/^.*game 2 of 2.*\n.*game 1 of 2.*$/, ".game-tile");
});

test("the board says why a move is refused and what captured a piece", async () => {
  const app = await App.inGame("classic", "d1-d3 e5-e3");
  await app.attempt("e1-a1");
  await app.says(/king.*corner|corner.*king/i, ".message.danger");
  await app.square("f2").click();
  expect(await app.square("f3").getAttribute("aria-label")).toBe("f3, empty, can move here and capture 1");
  await app.square("f3").click();
  await app.says(/e3.*between/);
  expect(await app.square("e3").getAttribute("aria-label")).toBe("e3, empty, defender just captured here");
  await app.says("1", ".seat[data-side=attackers] .tally");
});

test("looking back leaves the game alone, and playing from there starts another", async () => {
  const app = await App.inGame("classic", CAPTURE);
  await app.press("Previous move");
  await expect.poll(() => app.pieceOn("e3")).toBe("T");
  expect(await app.moves()).toHaveLength(3);
  await app.press("Play from here");
  await expect.poll(() => app.moves()).toEqual(["d1-d3", "e5-e3"]);
  await app.press("Games");
  await app.says(/2 moves.*\n.*3 moves/, ".game-tile");
});

test("a move that would end the game by repetition is asked about first", async () => {
  const app = await App.inGame("copenhagen", "d1-d2 f4-f3 d2-d1 f3-f4 d1-d2 f4-f3 d2-d1");
  await app.attempt("f3-f4");
  await app.says("loses you the game", "dialog");
  await app.press("Cancel");
  expect(await app.moves()).toHaveLength(7);
  await app.attempt("f3-f4");
  await app.press("Play it anyway");
  await app.says("Attackers win");
});

test("resigning and agreeing a draw end the game, and can be taken back", async () => {
  const app = await App.inGame("brandubh", "d2-c2");
  for (const name of ["More", "Resign", "Defenders resign"]) await app.press(name);
  await app.says(/Attackers win.*defenders resigned/);
  await app.press("Undo");
  await app.says("Defenders to move");
  for (const name of ["More", "Offer a draw", "We agree"]) await app.press(name);
  await app.says(/Draw.*agreed/);
  await app.press("Review");
  await app.says(/d2-c2/, ".review-verdict + .moves");
});

test("a clock starts with the first move, gains its increment and loses on time", async () => {
  const app = await App.fresh();
  await app.page.clock.install();
  await app.go("new");
  await app.choose("A friend here");
  await app.page.getByRole("combobox", { name: "Clock" }).selectOption({ label: "1 minute each" });
  await app.press("Start");
  await app.play("d1-d3 f4-c4");
  await app.says(/1:0[0-5]/, ".seat[data-side=defenders] .clock");
  await app.page.clock.fastForward("00:20");
  await app.page.reload();
  await app.says(/0:[1-4]\d/, ".seat[data-side=attackers] .clock");
  await app.page.clock.fastForward("00:41");
  await app.says(/Defenders win.*ran out of time/);
});

test("house rules and a size chosen for a new game are the rules in force", async () => {
  const app = await App.at("new");
  await app.choose("A friend here");
  await app.choose("7");
  await app.page.getByRole("switch", { name: "The king takes single steps" }).check();
  await app.press("Start");
  await app.says(/7×7 with house rules/, ".stage h1");
  await app.play("d2-a2 d3-g3 a2-b2");
  await app.attempt("d4-d2");
  await app.says(/(1|one) square/, ".message.danger");
  await app.press("Rules");
  await app.says(/(1|one) square/, "dialog");
});

test("a berserk run goes on until the player ends it", async () => {
  const app = await App.at("editor?rules=berserk&position=/7/tT2Tt1/7/7/2t4/5K1/7/&turn=attackers");
  await app.press("Play from this position");
  await app.choose("A friend here");
  await app.press("Start");
  await app.play("c5-c2");
  await app.says("Attackers to move");
  await app.press("End the run");
  await app.says("Defenders to move");
});
