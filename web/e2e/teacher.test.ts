import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { SCREENS } from "../tools/screens.ts";
import { App } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";

const SHORT_PHONE = { ...SCREENS.phone, viewport: { width: 390, height: 720 } };
/** The attackers' third move lets the king out. */
const LOST = "rules=brandubh&moves=d2-a2,d3-g3,d1-b1,d4-d1,a2-b2,d1-g1";
const CLUB = `attackers,defenders,date,result,moves
Åsa,Bo,2025-03-01,Black,d2-e2 d3-c3
Bo,ÅSA,2025-12-31,White,d2-a2 d3-g3 d1-b1 d4-d1 a2-b2 d1-g1
Bo,Cy,2026-01-05,Draw,d2-a2 d5-e5`;

async function clubGames(): Promise<App> {
  const app = await App.at("games");
  await app.press("Import");
  await app.page.getByRole("combobox").selectOption({ label: "Brandubh" });
  await app.upload(CLUB, "club.csv");
  await app.says("3 of 3", ".games-found");
  return app;
}

async function expectAboveTheBar(app: App, part: string): Promise<void> {
  await app.square("a1").waitFor();
  const [box, bar] = [
    await app.page.locator(part).boundingBox(),
    await app.page.locator(".navigation").boundingBox(),
  ];
  expect(box && box.y + box.height).toBeLessThanOrEqual(bar?.y ?? 0);
}

test("the matched computer grows stronger after a win, for that side alone", async () => {
  const app = await App.at("new?rules=dim:7+atkf:n+start:/7/7/7/K6/7/4t2/7/");
  await app.press("Start");
  await app.says("level 1", ".seat[data-side=attackers]");
  await app.play("a4-a1");
  await app.pressTwice("Swap and play again");
  await app.says("level 1", ".seat[data-side=defenders]");
  await app.says("Defenders win");
  await app.press("Swap and play again");
  await app.says("level 2", ".seat[data-side=attackers]");
});

test("the picker gives the result of best play beside the rules that are solved, and no others", async () => {
  const app = await App.at("new");
  await app.says("Solved: defenders win", ".preset .solved");
  await app.choose("5");
  await app.says("Solved: with best play it is a draw.", ".fairness");
  await app.says(
    /5×5 with this rule alone\. Solved: with best play the attackers win in 34 moves/,
    ".house-rule",
  );
  await app.choose("9");
  await app.says(/Between beginners/, ".fairness");
  expect(await app.page.getByText("with best play").count()).toBe(0);
});

test("the picker says how fair any rules are, and what a handicap is worth", async () => {
  const app = await App.at("new");
  await app.says(/Between beginners, the game favours the defenders.*moves by each side/, ".fairness");
  await app.choose("Strong players");
  await app.says(/1,000 positions a move, the game favours the attackers/, ".fairness");
  await app.choose("Beginners");
  await app.choose("7");
  await app.says(/Between beginners.* in 400 games/, ".fairness");
  await app.press(/^Tablut /);
  await app.says(/game is fair/, ".fairness");
  await app.choose(/^Classic/);
  await app.choose("A friend here");
  await app.page.getByRole("combobox", { name: "Handicap" }).selectOption({ label: "Attackers" });
  await app.says(/level 2 attacking and a beginner defending/, ".fairness");
  await app.press("Start");
  await app.says("Attackers give 4 men", ".stage-head");
  expect(await app.page.locator("[data-piece=t]").count()).toBe(20);
});

test("the longest rules are printed on one page", async () => {
  const app = await App.fresh({ locale: "de" });
  for (const rules of ["berserk", "org-11"]) {
    await app.go("about");
    await app.go(`sheet?rules=${rules}`);
    await app.page.locator(".sheet figure").first().waitFor();
    const pdf = (await app.page.pdf({ format: "Letter" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), rules).toHaveLength(1);
  }
});

test("a premove waits for the reply, and a take-back or Escape calls it off", async () => {
  const app = await App.fresh();
  // The computer cannot move until its code has arrived.
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await app.page.context().route("**/tafl-*.wasm", (route) => held.then(() => route.continue()));
  await app.go("");
  const premove = async () => {
    await app.square("c4").and(app.page.locator(".premovable")).click();
    await app.square("b4").click();
    await app.page.locator("[data-square=b4][aria-label$=premove]").waitFor();
  };
  await app.play("f4-c4");
  await premove();
  await app.page.keyboard.press("Escape");
  await app.page.locator(".mark-lane").waitFor({ state: "detached" });
  await premove();
  await app.press("Undo");
  await expect.poll(() => app.moves()).toHaveLength(1);
  await app.play("f4-c4");
  await app.page.locator(".mark-lane").waitFor({ state: "detached" });
  await app.square("f5").click();
  await app.square("f4").click();
  release();
  await app.hasPlayed(3);
  // The reply may have taken the square.
  if ((await app.pieceOn("f4")) === "t") await app.says("not possible", ".notices");
  else await expect.poll(async () => (await app.moves())[3]).toMatch("f5-f4");
});

test("drawn shapes stay with an analysis, and it leaves as a picture and an animation", async () => {
  const app = await App.at(`analysis?${LOST}`);
  await app.square("g1").waitFor();
  const [from, to] = [await app.centreOf("b2"), await app.centreOf("b6")];
  await app.page.mouse.move(from.x, from.y);
  await app.page.mouse.down({ button: "right" });
  await app.page.mouse.move(to.x, to.y);
  await app.page.mouse.up({ button: "right" });
  await app.press("Draw arrows and circles");
  for (const _ of [1, 2]) await app.square("c3").press("Enter");
  await app.page.locator("[data-square=c3][aria-label$=circled]").waitFor();
  await app.page.reload();
  await app.page.locator("[data-square=b2][aria-label$='arrow to b6']").waitFor();
  expect(await app.page.getByRole("textbox", { name: /Comment/ }).inputValue()).toBe("");

  await app.press("Share and export");
  for (const [button, type, frames] of [
    ["The position as a picture", "image/png", 1],
    ["The game as an animation", "image/gif", 7],
  ] as const) {
    const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
    const decoded = await app.page.evaluate(
      async ([bytes, type]) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
        await decoder.decode();
        return decoder.tracks.selectedTrack?.frameCount;
      },
      [[...(await readFile(await file.path()))], type] as const,
    );
    expect(decoded).toBe(frames);
  }
});

test("a strategy lesson punishes the wrong order, and is done by the right one", async () => {
  const app = await App.at("strategy/cordon");
  await app.attempt("k5-h5");
  await app.says("1 move left");
  await app.attempt("h7-h8");
  await app.says("Not this time");
  await app.press("Try again");
  await app.says("2 moves left");
  await app.attempt("b3-f3");
  await app.says("1 move left");
  await app.page.reload();
  await app.press("Hint");
  await app.says("Try k5-h5. It wins the game.");
  await app.attempt("k5-h5");
  await app.says(/could get out/, ".message.good");
});

test("games are filtered, reviewed and deleted together, and the report follows", async () => {
  const app = await clubGames();
  await app.press("Select all", "Filter");
  await app.page.getByRole("combobox", { name: "Player", exact: true }).fill("åsa");
  await app.says("2 selected", ".selection");
  await app.press("Review");
  await expect.poll(() => app.page.locator(".game-review").count()).toBe(2);
  expect(await seriousFindings(app)).toEqual([]);
  await app.press("Export");
  expect(await app.downloaded("With reviews")).toMatch(/Blunder: Lets the king/);
  await app.press("Export");
  const plain = await app.downloaded("Records only");
  await app.press("Import");
  await app.upload(plain);
  await app.says("2 were here already", ".notices");

  await app.press("Report");
  await app.says("100% in 1 game with the attackers. 100% in 1 game with the defenders.", ".report-summary");
  await app.page.getByRole("combobox", { name: "Player", exact: true }).fill("bo");
  await app.says(/Allowing a forced win[1-9]/, ".report-table");
  expect(await seriousFindings(app)).toEqual([]);

  await app.page.goBack();
  await app.page.getByLabel("From").fill("2025-06-01");
  await app.says("1 of 3", ".games-found");
  await app.press("Select all", "Delete", "Delete");
  await app.says("0 of 2", ".games-found");
  await app.go("review");
  await app.says(/^[^\n]*Åsa[^\n]*$/, ".kept li");
});

test("the explorer counts only the games that are chosen", async () => {
  const app = await clubGames();
  await app.go("openings");
  await app.press("My games");
  await app.says("3 games here", ".explorer");
  await app.press("Filter");
  await app.page.getByRole("combobox", { name: "Player", exact: true }).fill("bo");
  await app.page.getByRole("combobox", { name: "Player’s side" }).selectOption({ label: "Attackers" });
  await app.press("Show them");
  await app.says("2 games here", ".explorer");
});

test("an error against the computer is explained on the board, and comes back as a puzzle", async () => {
  const app = await App.at(`review?${LOST}&defenders=Computer,+level+2`);
  await app.control("Save .otg").and(app.page.locator("[aria-disabled=false]")).waitFor();
  await app.press("Turning point");
  await app.says(/Lets the king escape by force/);
  await app.page.locator(".mark-arrow.danger").waitFor();
  const better = (await app.page.locator(".message").innerText()).match(/Better was (\S+)\./)?.[1] ?? "";
  await app.press("Show why", "Latest move");
  await app.page.locator("[aria-label$='decided the game']").waitFor();

  await app.go("practice");
  await app.press(/^Brandubh.*d1-b1, due/);
  await app.attempt(better);
  await app.says("That is better");
  await app.go("practice");
  const inThreeDays = new Date(Date.now() + 3 * 86_400_000).toLocaleDateString("en-US", {
    dateStyle: "medium",
  });
  await app.says(`d1-b1, due on ${inThreeDays}`, ".kept");
});

test.each([
  ["", ".toolbar"],
  ["learn/blocking", ".lesson-buttons"],
  ["strategy/corners", ".toolbar"],
  [`review?${LOST}`, ".message"],
  ["editor?rules=classic&position=/7/7/7/7/7/4t2/7/", ".stage-panel .error"],
])("on a short phone, #/%s has %s above the bar", async (route, part) => {
  const app = await App.at(route, SHORT_PHONE);
  await expectAboveTheBar(app, part);
});

test("online on a short phone, an offer is above the bar and a premove is played", async () => {
  const app = await App.fresh(SHORT_PHONE);
  async function post(path: string, body: object, token?: string) {
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    return (
      await fetch(`${app.url}api/${path}`, { method: "POST", body: JSON.stringify(body), headers })
    ).json();
  }
  const { id, invite, token } = await post("games", { side: "attackers", clock: { seconds: 600 } });
  const guest = await post(`games/${id}/join`, { invite });
  await post(`games/${id}/moves`, { move: "d1-d3", ply: 0 }, token);
  await post(`games/${id}/offer`, { kind: "draw" }, token);
  await app.go(`online/${id}?seat=${guest.token}`);
  await expectAboveTheBar(app, ".offer");

  await app.play("f4-c4");
  await expect.poll(async () => (await (await fetch(`${app.url}api/games/${id}`)).json()).ply).toBe(2);
  await app.square("f5").and(app.page.locator(".premovable")).click();
  await app.square("f4").click();
  await post(`games/${id}/moves`, { move: "h11-h9", ply: 2 }, token);
  await expect.poll(() => app.moves()).toEqual(["d1-d3", "f4-c4", "h11-h9", "f5-f4"]);
});

test("an import of one move is not taken for the first game", async () => {
  const app = await App.at("games");
  await app.press("Import");
  await app.page.getByRole("combobox").selectOption({ label: "Brandubh" });
  await app.upload("d2-a2");
  await app.says("from d2 to a2");
  await app.go("");
  await expect.poll(() => app.moves()).toEqual(["d2-a2"]);
});
