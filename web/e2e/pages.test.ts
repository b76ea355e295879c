import { expect, test } from "vitest";
import { SCREENS } from "../tools/screens.ts";
import { App } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";
import { CAPTURE } from "./support/games.ts";
import { PAGES } from "./support/pages.ts";

test.each([
  ["phone", "dark"],
  ["desktop", "light"],
] as const)(
  "no page has a serious axe finding or overflows on a %s in the %s theme",
  async (screen, colorScheme) => {
    const app = await App.inGame("brandubh", "d2-c2", { ...SCREENS[screen], colorScheme });
    for (const [route, ready] of Object.entries(PAGES)) {
      await app.go(route);
      await app.page.locator(ready).first().waitFor();
      expect(await seriousFindings(app)).toEqual([]);
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth), route).toBe(
        SCREENS[screen].viewport.width,
      );
    }
    await app.press("More");
    expect(await seriousFindings(app)).toEqual([]);
  },
);

test("the board fills nine tenths of the short side, whole and unscrolled, either way up", async () => {
  const app = await App.inGame("classic", CAPTURE);
  for (const { viewport } of Object.values(SCREENS)) {
    for (const size of [viewport, { width: viewport.height, height: viewport.width }]) {
      await app.page.setViewportSize(size);
      const { y = 0, width = 0, height = 0 } = (await app.page.getByRole("grid").boundingBox()) ?? {};
      expect(width / Math.min(size.width, size.height), JSON.stringify(size)).toBeGreaterThanOrEqual(0.9);
      expect(y + height).toBeLessThanOrEqual(size.height);
    }
  }
});

test("the labels of a phone's navigation bar stand apart, and the editor is under Study", async () => {
  const app = await App.at("study", SCREENS.phone);
  await app.press(/^Board editor/);
  await app.says("Board editor", "h1");
  await app.says("Study", ".navigation [aria-current]");
  const spare = await app.page.locator(".navigation a").evaluateAll((links) =>
    links.map((link) => {
      const label = document.createRange();
      label.selectNodeContents(link);
      return link.clientWidth - label.getBoundingClientRect().width;
    }),
  );
  expect(Math.min(...spare)).toBeGreaterThanOrEqual(8);
});

test("a lesson is checked by the real rules, and remembered", async () => {
  const app = await App.at("learn/between");
  await app.attempt("c6-c5");
  await app.says("That is not it yet");
  await app.press("Try again");
  await app.attempt("c6-c3");
  await app.says(/Well done.*He is safe/);
  await app.press("Next");
  await app.says("You play the attackers");
  await app.attempt("d3-f3");
  await expect.poll(() => app.pieceOn("f3")).toBe("t");
  await app.attempt("f3-d3");
  await app.says("Lesson complete");
  await app.press("Lessons");
  await app.says(/The safe step.*Done/, ".lesson-tile");
});

test("lessons follow the rules chosen", async () => {
  const app = await App.at("learn/king");
  await app.says("reaches a corner");
  for (const name of ["Lessons", /^Rules: /]) await app.press(name);
  await app.page.getByRole("switch", { name: "Escape at any edge" }).check();
  await app.press("Done");
  await app.go("learn/king");
  await app.says("reaches any edge");
});
