// How fast the browser app is. After scripts/build, in web/: npm run bench [download] [responsiveness] [search]
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../web/tools/chromium.ts";
import { firstVisit } from "../web/tools/first-visit.ts";
import { program, siteDir } from "../web/tools/paths.ts";
import { serveFolder } from "../web/tools/static-server.ts";

const COMPUTER_MOVES = 6;
const SEARCH_ROUNDS = 3;

const site = await serveFolder(siteDir);
const browser = await launchChromium();

async function download(): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const visit = await firstVisit(page, site.url);
  await page.close();
  for (const { file, kilobytes } of visit.files)
    console.log(`  ${kilobytes.toFixed(1).padStart(6)} KB  ${file}`);
  console.log(`Before the first move: ${visit.kilobytes.toFixed(0)} KB gzipped`);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Wall and processor time, in microseconds. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** The page's longest task, from the move that starts the strongest level thinking to its last reply. */
async function responsiveness(): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 800 } });
  await page.goto(`${site.url}#/new`);
  await page.getByRole("switch", { name: "Match my strength" }).uncheck();
  await page.getByRole("radio", { name: "Attackers" }).check();
  await page.getByRole("radio", { name: "8", exact: true }).check();
  await page.getByRole("button", { name: "Start" }).click();
  const entry = page.getByRole("textbox", { name: "Type a move" });
  await entry.click();
  // The browser's profile would count Playwright's own searches of the page, so the page plays by itself.
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  await entry.evaluate(async (input: HTMLInputElement, rounds) => {
    const until = async (done: () => unknown) => {
      while (!done()) await new Promise((resolve) => setTimeout(resolve, 50));
    };
    const click = (selector: string) => document.querySelector<HTMLElement>(selector)?.click();
    const played = () => document.querySelectorAll(".moves li button").length;
    for (let round = 1; round <= rounds && !document.querySelector(".message.gold"); round++) {
      for (const piece of input.ownerDocument.querySelectorAll<HTMLElement>(".pickable")) {
        piece.click();
        await new Promise(requestAnimationFrame);
        if (document.querySelector(".choice")) break;
      }
      click(".choice");
      await until(() => played() === 2 * round || document.querySelector(".message.gold"));
    }
  }, COMPUTER_MOVES);
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const moves = await page.locator(".moves li button").count();
  await page.close();

  const threads = events
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid}/${tid}`);
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && threads.includes(`${pid}/${tid}`),
  );
  const longest = (key: "dur" | "tdur") =>
    (tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000).toFixed(1);
  console.log(
    `Longest of ${tasks.length} main-thread tasks over ${moves} moves at level 8: ${longest("tdur")} ms of processor time, ${longest("dur")} ms by the wall`,
  );
}

interface Search {
  nodes: number;
  milliseconds: number;
}

/** The processor time of all pages and their workers so far, in milliseconds. */
async function pagesTime(): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? 1000 * cpuTime : 0), 0);
}

/** Starts the app's own worker, and returns a way to run the engine's bench in it, timed as the program times it. */
async function benchInBrowser(): Promise<() => Promise<Search>> {
  const asset = (pattern: RegExp) =>
    `assets/${readdirSync(join(siteDir, "assets")).find((file) => pattern.test(file))}`;
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}#/settings`);
  const worker = await page.evaluateHandle(
    async ({ script, wasm }) => {
      const started = new Worker(script, { type: "module" });
      started.postMessage({
        module: await WebAssembly.compile(await (await fetch(wasm)).arrayBuffer()),
        life: "bench",
      });
      return started;
    },
    { script: asset(/^worker.*\.js$/), wasm: asset(/^tafl.*\.wasm$/) },
  );
  return async () => {
    const before = await pagesTime();
    const nodes = await worker.evaluate(
      (running) =>
        new Promise<number>((resolve, reject) => {
          running.onmessage = ({ data }) => {
            if (data.result) resolve(data.result.nodes);
            else if (data.error || data.crashed) reject(new Error(data.error ?? data.crashed));
          };
          running.postMessage({ method: "bench", params: {} });
        }),
    );
    return { nodes, milliseconds: (await pagesTime()) - before };
  };
}

function searchNatively(): Search {
  const { nodes, nodes_per_second } = JSON.parse(
    execFileSync(program, ["bench", "--json"], { encoding: "utf8" }),
  );
  return { nodes, milliseconds: (1000 * nodes) / nodes_per_second };
}

/** The two take turns and the best round of each counts, so that other work on the machine cancels out. */
async function search(): Promise<void> {
  const searchInBrowser = await benchInBrowser();
  const rounds: Record<"native" | "wasm", Search>[] = [];
  while (rounds.length < SEARCH_ROUNDS)
    rounds.push({ native: searchNatively(), wasm: await searchInBrowser() });
  const speeds = (["native", "wasm"] as const).map((host) => {
    const speed = Math.max(...rounds.map((round) => round[host].nodes / round[host].milliseconds));
    console.log(
      `Search, ${host}: signature ${rounds[0]?.[host].nodes}, ${speed.toFixed(0)} thousand nodes/s`,
    );
    return speed;
  });
  console.log(`WebAssembly runs at ${((100 * (speeds[1] ?? 0)) / (speeds[0] ?? 0)).toFixed(0)}% of native`);
  if (rounds.some(({ native, wasm }) => native.nodes !== wasm.nodes))
    throw new Error("The signatures differ");
}

try {
  const wanted = process.argv.slice(2);
  for (const [name, measure] of Object.entries({ download, responsiveness, search })) {
    if (wanted.length === 0 || wanted.includes(name)) await measure();
  }
} finally {
  await browser.close();
  await site.close();
}
