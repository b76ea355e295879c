// Work survives a reload, Back, a second tab and a double tap.
import { expect, test } from "vitest";
import { SCREENS } from "../tools/screens.ts";
import { App } from "./support/app.ts";

const sizeField = (app: App) => app.page.getByRole("combobox", { name: "Board size" });
const holds = (app: App, square: string, piece: string | null) =>
  expect.poll(() => app.pieceOn(square)).toBe(piece);

test("a set-up outlasts a reload, another page and a new one, and Undo brings it back from Reset and a size", async () => {
  const app = await App.at("editor");
  await app.square("c3").click();
  await holds(app, "c3", "t");
  await app.press("Reset");
  await sizeField(app).selectOption({ label: "5×5" });
  await expect.poll(() => app.page.getByRole("gridcell").count()).toBe(25);
  await app.page.reload();
  await app.press("Study", /^Board editor/, "Undo", "Undo");
  await holds(app, "c3", "t");

  await app.press("Open a set-up", "New set-up");
  await holds(app, "c3", null);
  await app.page.goBack();
  await holds(app, "c3", "t");
  await app.press("Play from this position", "Start", "New game", "Start");
  await app.says("Your move");
  await app.press("Games");
  await expect.poll(() => app.page.locator(".game-tile").count()).toBe(2);
});

test("choices outlast Back from the set-up, and the editor's size a change of game", async () => {
  const app = await App.at("new");
  await app.choose(/^Tablut 9/);
  await app.press("Set-up");
  await sizeField(app).selectOption({ label: "7×7" });
  await app.press("Change rules");
  await app.choose(/^Copenhagen 11/);
  await app.press("Done");
  await app.says("Copenhagen 7×7", ".stage-head");
  await app.page.goBack();
  await app.says("Tablut", ".new-game-title");
});

test("the editor's link warns on loopback, and Import reads it and the position text", async () => {
  const position = "/7/7/2K4/7/7/4t2/7/";
  const app = await App.at(`editor?rules=classic&position=${position}`);
  await app.control("Play from this position").and(app.page.locator("a")).waitFor();
  await app.press("Link and text");
  await app.says("this computer only", "dialog");
  for (const text of [await app.page.getByRole("textbox", { name: "Link to" }).inputValue(), position]) {
    await app.go("games");
    await app.press("Import");
    await app.page.getByRole("textbox").fill(text);
    await app.press("Import the text");
    await holds(app, "c3", "K");
  }
});

test("each tab keeps its own analysis, a deletion can be undone, and a pasted game takes the rules chosen", async () => {
  const app = await App.at("analysis?rules=brandubh&moves=d2-c2");
  await app.page.getByLabel("Comment").fill("Mine");
  await app.press("Delete", "Delete", "Undo");
  await app.says("Mine", ".tree");

  const second = await app.anotherTab();
  await second.press("Open", "Change rules");
  await second.choose(/^Copenhagen 11/);
  await second.press("Done");
  await second.page.getByRole("textbox", { name: /^Paste/ }).fill("d1-d3 f4-c4");
  await second.press("Open the text");
  await second.says("Copenhagen", ".stage-head");
  await app.page.reload();
  await app.says(/d2-c2.*Mine/, ".tree");
});

test("a link opens with its ending, and however often it is opened makes one game", async () => {
  const app = await App.inGame("brandubh", "d2-c2");
  await app.press("More", "Resign", "Defenders resign");
  await app.says("resigned");
  await app.press("More", "Share and export");
  const link = await app.page.getByRole("textbox", { name: "Link to the whole game" }).inputValue();
  const other = await App.fresh();
  for (let visit = 0; visit < 2; visit++) {
    await other.page.goto(link);
    await other.says(/Attackers win.*resigned/);
    await other.press("Games");
    await other.says(/^[^\n]+$/, ".game-tile");
  }
});

test("a finger's double tap is one click", async () => {
  const app = await App.inGame("brandubh", "d2-c2", SCREENS.phone);
  const { x = 0, y = 0 } = (await app.control("Games").boundingBox()) ?? {};
  await app.page.evaluate(() => {
    addEventListener("click", () =>
      document.body.append(Object.assign(document.createElement("i"), { title: "tap" })),
    );
  });
  await Promise.all([0, 1].map((shift) => app.page.touchscreen.tap(x + 20 + shift, y + 20)));
  await app.says("Your games", "h1");
  expect(await app.page.getByTitle("tap").count()).toBe(1);
});

test("Export all makes a backup that Import restores once, and the reminder goes", async () => {
  const app = await App.at("new");
  await app.choose("Attackers");
  await app.choose("Two-game match");
  await app.page.getByRole("switch", { name: "The king takes single steps" }).check();
  await app.press("Start");
  await app.says("Your move");
  await app.press("Games");
  await app.says("may delete", ".backup-reminder");
  await app.press("Export all");
  const backup = await app.downloaded("Back up");
  await app.says(/^$/, ".backup-reminder");

  const other = await App.at("games");
  for (const report of ["Restored 1 game", "here already"]) {
    await other.press("Import");
    await other.upload(backup);
    await other.says(report, ".notices");
  }
  await other.says(/^[^\n]*house rules · Match, game 1 of 2[^\n]*$/, ".game-tile");
  await other.press(/^.You/);
  await other.play("d1-d3");
  await other.hasPlayed(2);
});
