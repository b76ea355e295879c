import { expect, test } from "vitest";
import { firstVisit } from "../tools/first-visit.ts";
import { siteDir } from "../tools/paths.ts";
import { serveFolder } from "../tools/static-server.ts";
import { App } from "./support/app.ts";

test("a reload in mid-game resumes it, and the computer goes on", async () => {
  const app = await App.at("");
  await app.play("f4-c4");
  await app.page.reload();
  await app.hasPlayed(3);
  const moves = await app.moves();
  await app.page.goto("about:blank");
  await app.go("");
  await expect.poll(() => app.moves()).toEqual(moves);
  expect(moves[1]).toBe("f4-c4");
});

test("a first visit is playable within 400 KB, and the net is fetched only when it is needed", async () => {
  const app = await App.fresh();
  const nets: string[] = [];
  app.page.context().on("request", (request) => request.url().endsWith(".nnue") && nets.push(request.url()));
  expect((await firstVisit(app.page, app.url)).kilobytes).toBeLessThanOrEqual(400);
  await app.go("open?rules=brandubh");
  await app.says("Attackers to move");
  expect(nets).toEqual([]);
  await app.press("Hint");
  await app.says(/Try [a-g]\d/);
  expect(nets).toHaveLength(1);
});

test("without the net, analysis says so and gives no weaker answer, and it recovers", async () => {
  const app = await App.fresh();
  await app.page.context().route("**/*.nnue", (route) => route.abort());
  await app.go("analysis");
  await app.page.getByText("has not been downloaded yet").waitFor();
  expect(await app.page.locator(".chance-figures span").count()).toBe(0);
  await app.page.context().unroute("**/*.nnue");
  await app.attempt("d1-d3");
  await app.page.getByText(/^Draw \d+%$/).waitFor();
});

test("two tabs follow one game", async () => {
  const first = await App.inGame("classic", "d1-d3");
  const second = await first.anotherTab();
  await second.hasPlayed(1);
  await second.play("f4-c4");
  await first.hasPlayed(2);
  await first.play("h1-h3");
  await expect.poll(() => second.moves()).toEqual(["d1-d3", "f4-c4", "h1-h3"]);
});

test("from a static host, under any path, it installs and then works with the host gone", async () => {
  const site = await serveFolder(siteDir, "/club/games/tafl/");
  const app = await App.fresh({ serviceWorkers: "allow" }, site.url);
  try {
    await app.go("");
    await expect
      .poll(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");
    const devtools = await app.page.context().newCDPSession(app.page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // Every test runs in a private window, where nothing installs.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  } finally {
    await site.close();
  }
  await app.page.context().setOffline(true);
  await app.page.reload();
  await app.play("f4-c4");
  await app.hasPlayed(3);
  await app.press("Hint");
  await app.says(/Try [a-k]\d/);
  await app.press("Learn");
  await app.says("Learn to play", "h1");
});

test("workers that die are replaced, with the game intact", async () => {
  const app = await App.at("");
  await app.play("f4-c4");
  await app.hasPlayed(3);
  const [referee, engine] = app.page.workers();
  expect(engine).toBeDefined();
  // One dies without a word now, the other in the middle of its next request.
  await referee?.evaluate(() => void setTimeout(() => self.close()));
  await engine?.evaluate(() => addEventListener("message", () => self.close(), { capture: true }));
  await engine?.evaluate(() => Object.assign(self, { postMessage() {} }) && undefined);
  await app.play((await app.pieceOn("f4")) ? "g7-g8" : "f5-f4");
  await app.hasPlayed(5);
  expect((await app.moves())[1]).toBe("f4-c4");
});

function breakStorage(kind: string) {
  const thrower = (name: string) => () => {
    throw new DOMException("refused", name);
  };
  if (kind === "full") IDBObjectStore.prototype.put = thrower("QuotaExceededError");
  else
    for (const name of ["indexedDB", "localStorage"])
      Object.defineProperty(window, name, { get: thrower("SecurityError") });
}

test.each(["full", "blocking"])("a store that is %s says so, and play goes on", async (kind) => {
  const app = await App.fresh();
  await app.page.addInitScript(breakStorage, kind);
  await app.go("");
  await app.play("f4-c4");
  await app.says(new RegExp(`${kind}.*not being saved`), "[role=alert]");
  await app.hasPlayed(3);
  await app.press("Games");
  await app.says("3 moves", ".game-tile");
});
