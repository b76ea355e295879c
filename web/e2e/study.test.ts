import { expect, test } from "vitest";
import { SCREENS } from "../tools/screens.ts";
import { App } from "./support/app.ts";

const OPEN_DOOR = "dim:7 atkf:y start:/2t1t2/3t3/3T3/2tK1tt/3T3/3t3/2t1t2/";
const GAME = `[rules:${OPEN_DOOR}]\n\n1. c4-c5 Kd4-a4\n\n2. c5-a5 Ka4-a1\n`;

test("a pasted game is reviewed, and can be tried again from its turning point", async () => {
  const app = await App.at("review");
  await app.page.getByRole("textbox").fill(GAME);
  await app.press("Review this game");
  await app.says(/go to its turning point/);
  await app.press("Turning point");
  await app.says(/Blunder: c4-c5.*reach the edge at a4 with two ways out/s);
  await app.press("Play on");
  await app.page.waitForURL(/#\/play\//);
  await app.play("c4-b4");

  // Without the net, nothing could be reviewed again.
  await app.page.context().route("**/*.nnue", (route) => route.abort());
  await app.page.goBack();
  await app.page.reload();
  await app.says(/Blunder: c4-c5/);
});

test("the analysis board shows three lines, proves a win, and keeps its notes", async () => {
  const app = await App.at(`analysis?${new URLSearchParams({ rules: OPEN_DOOR, moves: "c4-b4" })}`);
  await expect.poll(() => app.page.locator(".mark-arrow").count()).toBe(3);
  await app.press("Previous move");
  await app.attempt("c4-c5");
  await app.says(/Defenders win in 2/, ".chance");
  await app.press("Prove");
  await app.says(/The defenders win in 2 moves/);
  await app.page.getByLabel("Comment").fill("Too careless");
  await app.page.reload();
  await app.says(/c4-c5.*Too careless/, ".variation");
  await app.press("Share and export");
  expect(await app.downloaded("Save .otg")).toMatch(/c4-b4.*c4-c5.*Too careless/s);
});

test("an OpenTafl puzzle gives its hint, refutes a wrong move and is remembered", async () => {
  const app = await App.at("puzzles");
  await app.says(/0 of \d{3} solved/, "hgroup");
  await app.says(/^Easy 0 of \d+ solved\nMedium.*\nHard/, ".puzzle-grade summary");
  await app.upload(
    `[puzzle-mode:loose]\n[puzzle-start:1a]\n${GAME.replace("a4\n", "a4\n[(Hint: go west)|]\n")}`,
  );
  await app.says(/Defenders win in 2 moves.*Bring the king/);
  await app.attempt("d3-a3");
  await app.says(/After d3-a3 comes/);
  await app.press("Hint");
  await app.says(/go west/);
  await app.page.reload();
  await app.attempt("d4-a4");
  await app.attempt("a4-a1");
  await app.says(/Solved/);
  await app.go("puzzles");
  await app.page.reload();
  await app.page.getByRole("link", { name: /Puzzle 1, .*solved with help/ }).waitFor();
});

test("the explorer begins with the book, and merges the mirror images of loaded games", async () => {
  const app = await App.at("openings");
  await app.says(/games of our engine against itself.*Example games/s, ".explorer");
  await app.page.getByLabel("Played under").selectOption("Copenhagen");
  await app.upload("d1-d3 f4-c4,0,0,White\nh1-h3 f4-i4,0,0,Black\nf2-f3,0,0,Black\n");
  await app.says(/Copenhagen, 3/, ".note-field option:checked");
  await app.says(/^d1-d32 \(67%\)50%/, ".explorer tbody tr");
  await app.press("d1-d3");
  await app.says(/^f4-c42 \(100%\)50%$/, ".explorer tbody tr");
  await app.page.getByLabel("Played under").selectOption("Brandubh");
  await app.upload("d2-c2,0,0,White\n", "second.csv");
  await app.says(/Brandubh, 1\n/, ".note-field option:checked");
  await app.page.reload();
  await app.says(/Loaded: Copenhagen, 3\nLoaded: Brandubh, 1\n/, ".note-field option");
});

test("a balance run that is stopped keeps its results, and the new-game screen shows ours", async () => {
  const app = await App.at("balance", SCREENS.phone);
  await app.choose("500");
  await app.press("Play the games");
  await app.says(/Defenders \d+% \(\d+–\d+%\)/, ".balance-results");
  const results = await app.page.locator(".balance-results").boundingBox();
  expect(results?.y).toBeLessThan(SCREENS.phone.viewport.height / 2);
  await app.press("Study", /^Balance lab/);
  await app.pressTwice("Stop");
  await app.says(/^Results so far.*Unfinished.*Defenders \d+%/s, ".balance-results");
  await app.says(/^Classic · \d+ of 1,000 games[^\n]*$/, ".kept li");
  await app.page.reload();
  await app.says(/^Results so far.*Unfinished/s, ".balance-results");
  await app.go("new");
  await app.says(/Defenders \d+%/, ".preset-balance");
  await app.says(/Defenders \d+% → \d+%/, ".switch-balance");
});

test("a review's graph, verdict and buttons are in sight on a phone and a tablet", async () => {
  const app = await App.at(`review?${new URLSearchParams({ rules: OPEN_DOOR, moves: "c4-c5,d4-a4" })}`);
  await app.press("Turning point");
  await app.says(/Blunder/);
  const boxOf = (selector: string) =>
    app.page.locator(selector).evaluate((part) => part.getBoundingClientRect());
  for (const { viewport } of [SCREENS.phone, SCREENS.tablet]) {
    await app.page.setViewportSize(viewport);
    expect((await boxOf(".chance-graph")).width).toBeGreaterThan(0.9 * viewport.width);
    for (const part of [".moves", ".message", ".toolbar"]) {
      expect((await boxOf(part)).bottom, part).toBeLessThanOrEqual((await boxOf(".navigation")).top);
    }
  }
});

test("a bare list of moves is reviewed under the rules that the user names", async () => {
  const app = await App.at("review");
  await app.page.getByRole("textbox").fill("d1-d3 f4-c4");
  await app.page.getByLabel("Played under").selectOption("Copenhagen");
  await app.press("Review this game");
  await app.says("Copenhagen", ".stage-head");
  await app.press("Next move");
  await app.says("Attacker from d1 to d3", "[role=log]");
  await app.press("Rules");
  await app.says(/fort/, ".rules-in-words");
});
