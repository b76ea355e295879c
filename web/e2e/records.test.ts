import { expect, test } from "vitest";
import { App } from "./support/app.ts";
import { CAPTURE } from "./support/games.ts";

async function importer(): Promise<App> {
  const app = await App.at("games");
  await app.press("Import");
  return app;
}

test("a bad file is refused with its cause, and nothing is stored", async () => {
  const app = await importer();
  await app.upload(Buffer.from("d1-d3 f4-c4 d3-e4"));
  await app.says(/Nothing was imported.*move 3.*d3-e4/, "[role=alert]");
  await app.upload(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff, 0xfe, 0, 1]));
  await app.press("Cancel");
  await app.says(/^Nothing was imported.*Save it as UTF-8/, "[role=alert]");
  await app.upload(Buffer.alloc(9 * 1024 * 1024, "x"));
  await app.says("larger than the limit of 8 MB", "[role=alert]");
  await app.press("Close");
  await app.says("No games yet", "main");
});

test("names and comments from a file stay text, and survive export", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const app = await importer();
  const pgn = `[Event "Yule"]\n[Black "${markup}"]\n[White "Þóra"]\n\n1. d1-d3 f4-c4 {<b>bold</b>} *\n`;
  await app.page.getByRole("textbox").fill(pgn);
  await app.press("Import the text", "Classic");
  await app.says(markup, ".seat[data-side=attackers]");
  await app.says("<b>bold</b>");
  expect(await app.page.locator("main img, main b").count()).toBe(0);

  await app.play("h1-h3");
  await app.press("Games");
  await app.press("Export all");
  const text = await app.downloaded("Records only");
  for (const kept of ["Yule", "Þóra", "<b>bold</b>", "h1-h3"]) expect(text).toContain(kept);

  // As Windows would save it.
  const other = await importer();
  await other.upload(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await other.page.getByRole("combobox", { name: "Encoding" }).selectOption({ label: "Unicode (UTF-16)" });
  await other.says("Þóra", "samp");
  await other.press("Read it so");
  await expect.poll(() => other.moves()).toEqual(["d1-d3", "f4-c4", "h1-h3"]);
  await other.says("Þóra", ".seat[data-side=defenders]");
});

test("a game that several rules fit is reviewed under those that the user names, and doubts are shown", async () => {
  const app = await App.at("review");
  await app.page.getByRole("textbox").fill("1. h1-h3 g5-g2 1-0\nBlack won.");
  await app.press("Review this game");
  await app.says("does not name its rules", "dialog");
  await app.pressTwice("Copenhagen");
  await app.says("disagree", "dialog");
  await app.press("Go on");
  await app.says("Copenhagen", "main");
});

test("Back from a file's doubts goes back, and opens no game", async () => {
  const app = await App.at("settings");
  await app.press("Games", "Import");
  await app.upload("Copenhagen\n1. h1-h3 g5-g2 1-0\nBlack won.");
  await app.says("disagree", "dialog");
  await app.page.goBack();
  await app.says("Settings", "h1");
  await app.page.goForward();
  await app.says("Copenhagen", "main li");
  expect(app.page.url()).toMatch(/#\/games$/);
});

test("the explorer asks for an archive's rules once, and remembers", async () => {
  const app = await App.at("openings");
  await app.upload("h1-h3 g5-g2,0,0,Black\nh1-h3 f8-c8,0,0,White\n", "club.csv");
  await app.press("Fetlar");
  await app.says(/Fetlar.*2 games/, "main");
  await app.page.reload();
  await app.says(/Fetlar.*2 games/, "main");
  expect(await app.page.locator("dialog").count()).toBe(0);
});

test("links carry a whole game, or one position, to another browser", async () => {
  const app = await App.inGame("copenhagen", CAPTURE);
  await app.press("More");
  await app.press("Share and export");
  const link = (name: string) => app.page.getByRole("textbox", { name }).inputValue();
  const other = await App.fresh();
  await other.page.goto(await link("Link to the whole game"));
  await expect.poll(() => other.moves()).toEqual(["d1-d3", "e5-e3", "f2-f3×1"]);
  await other.says("Copenhagen", "h1");

  await other.page.goto(await link("Link to this position"));
  await expect.poll(() => other.moves()).toEqual([]);
  await other.says("Defenders to move");
  expect(await other.pieceOn("f3")).toBe("t");

  await other.go("open?rules=classic&moves=d1-d3,d3-d4");
  await other.says(/Move 2/, "[role=alert]");
});

test("the editor says what is wrong with a set-up, and starts a game from a sound one", async () => {
  const app = await App.at("editor");
  await app.page.getByRole("combobox", { name: "Board size" }).selectOption({ label: "5×5" });
  await expect.poll(() => app.page.getByRole("gridcell").count()).toBe(25);
  await app.press("Clear");
  await app.says(/king/, "[role=alert]");
  await app.square("b4").click();
  await app.choose("King");
  for (const square of ["c3", "d2"]) await app.square(square).click();
  await app.choose("Defenders");
  await app.page.getByRole("link", { name: "Play from this position" }).click();
  await app.choose("A friend here");
  await app.press("Start");
  await app.play("d2-d1 b4-b3 d1-e1");
  await app.says("Defenders win");
});

test("a game can be deleted from the list", async () => {
  const app = await App.inGame("tablut", "e3-d3");
  for (const name of ["Games", /^Delete .*Attackers/, "Delete"]) await app.press(name);
  await app.says("No games yet", "main");
});
