import { expect, test } from "vitest";
import { SCREENS } from "../tools/screens.ts";
import { App } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";
import { holdSession, ownServer } from "./support/server.ts";

const LONG_TEST_MS = 300_000;
const SMALL_PHONE = { ...SCREENS.phone, viewport: { width: 390, height: 720 } };
const GIVEN = "Astrid Björn Dagny Einar Freydis Gunnar Hilde Ivar Jorunn Knut".split(" ");
const NAMES = ["Berg", "Lindqvist", "Åkesson"].flatMap((family) =>
  GIVEN.map((given) => `${given} ${family}`),
);

const field = (app: App, name: string) => app.page.getByRole("textbox", { name, exact: true });
const select = (app: App, name: string, label: string) =>
  app.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
const routeIn = async (app: App, name: string) => (await field(app, name).inputValue()).split("#/")[1] ?? "";
const boards = (app: App) => app.page.locator("button.board-line");
const closed = (app: App) => app.page.locator("dialog").waitFor({ state: "detached" });

/** Opens a board and gives the win to the one of its players who is named, or a draw. */
async function giveResult(
  app: App,
  board: number,
  winner: string | undefined,
  button = "Save",
): Promise<void> {
  await boards(app).nth(board).click();
  await app.page
    .getByRole("radio", { name: winner ? new RegExp(`${winner}.? won$`) : "Drawn" })
    .first()
    .check();
  await app.press(button);
  await closed(app);
}

async function pairsOn(app: App): Promise<string[][]> {
  return Promise.all((await boards(app).all()).map((board) => board.locator("bdi").allTextContents()));
}

async function fitsThePhone(app: App): Promise<void> {
  const [last, bar] = [
    await app.page.locator(".boards li").last().boundingBox(),
    await app.page.locator(".navigation").boundingBox(),
  ];
  expect((last?.y ?? Number.NaN) + (last?.height ?? 0)).toBeLessThanOrEqual(bar?.y ?? 0);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    SMALL_PHONE.viewport.width,
  );
}

test(
  "an evening of five rounds for 30, with a latecomer, a withdrawal and a corrected result",
  async () => {
    const [organiser, phone, late, wall] = [
      await App.at("online/new?kind=tournament"),
      await App.fresh(SMALL_PHONE),
      await App.fresh(SMALL_PHONE),
      await App.fresh(),
    ];
    await field(organiser, "Name of the tournament").fill("Yule Open");
    await field(organiser, "Players expected").fill("30");
    await organiser.says("29 rounds, 870 games", ".estimate");
    await organiser.press("Suggested for 30: Swiss");
    await organiser.choose("One game");
    await organiser.says(/5 rounds, 75 games, about .* hours/, ".estimate");
    await organiser.press("Create");
    await field(organiser, "Add players by name").fill(
      NAMES.map((name, index) => `${index + 1}. ${name}`)
        .join("\r\n")
        .replace("Knut Berg", "Knnt Berg"),
    );
    await organiser.pressTwice("Add 30 players");
    await organiser.press(/Change .?Knnt Berg/);
    await field(organiser, "Name").fill("Knut Berg");
    await organiser.press("Save");
    await closed(organiser);
    const link = await routeIn(organiser, "Joining link");
    const home = link.split("?")[0] ?? "";
    await phone.go(link);
    const frames: string[] = [];
    wall.page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => frames.push(String(payload))),
    );
    await wall.go(`${home}/projector`);
    await wall.says("30 players", ".projector h2");
    await expect.poll(() => frames.length).toBeGreaterThan(0);
    const requests: string[] = [];
    wall.page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
    await organiser.press("Start the tournament", "Start the tournament");

    const points = new Map<string, number>();
    const met = new Set<string>();
    const add = (name: string, score: number) => points.set(name, (points.get(name) ?? 0) + score);
    const LEAVER = "Ivar Berg";
    for (let round = 1; round <= 5; round++) {
      for (const app of [organiser, phone, wall]) await app.says(`Round ${round} of 5`, "h2");
      const pairs = await pairsOn(organiser);
      expect(pairs).toHaveLength(15);
      if (round > 2) expect(pairs.flat()).not.toContain(LEAVER);
      for (const name of await organiser.page.locator("div.board-line .first").allTextContents())
        add(name, 1);
      if (round === 1) await fitsThePhone(phone);
      if (round === 3) await late.press("Round").then(() => fitsThePhone(late));

      for (const [board, [first = "", second = ""]] of pairs.entries()) {
        expect(met.has([first, second].sort().join())).toBe(false);
        met.add([first, second].sort().join());
        const winner = [first, second, first, second, undefined][(board + round) % 5];
        for (const name of [first, second]) add(name, !winner ? 0.5 : name === winner ? 1 : 0);
        if (board > 1) await giveResult(organiser, board, winner);
        else
          await giveResult(
            phone,
            board,
            round === 3 && board === 0 ? undefined : winner,
            "Report the result",
          );
      }
      await organiser.pressTwice("Confirm 2");
      await expect.poll(() => organiser.page.locator(".reported").count()).toBe(0);

      if (round === 1) {
        await late.go(link);
        await late.press("Enter the tournament");
        await field(late, "Your name").fill("Late Leif");
        await late.press("Enter");
        await late.says("31 players", "h2");
      } else if (round === 2) {
        await organiser.press("Players", new RegExp(`Change .?${LEAVER}`), "Withdraw", "Withdraw");
        await organiser.says("Withdrawn", ".entry-list");
        await organiser.page.goBack();
      } else if (round === 3) {
        await phone.says("½–½", ".boards li:first-child");
        await giveResult(organiser, 0, pairs[0]?.[1]);
        await organiser.page.reload();
      }
      if (round < 5) await organiser.pressTwice("Next round");
    }

    await phone.says("Won by", ".champions");
    await phone.press("Table");
    await phone.says("Late Leif", ".cross-table");
    const lines = await phone.page.locator(".cross-table tbody tr").all();
    const shown = await Promise.all(lines.map((line) => line.locator("bdi, .total").allTextContents()));
    expect(new Map(shown.map(([name, total = ""]) => [name, Number(total.replace("½", ".5"))]))).toEqual(
      points,
    );
    const isCut = (cells: Element[]) => cells.some((cell) => cell.scrollWidth > cell.clientWidth);
    expect(await phone.page.locator(".cross-table tbody th").evaluateAll(isCut)).toBe(false);
    await wall.says(shown[0]?.[0] ?? "", ".projected-table li:first-child");
    expect(frames.length).toBeGreaterThan(75);
    expect(Math.max(...frames.slice(1).map((frame) => frame.length))).toBeLessThan(2000);
    expect(requests).toEqual([]);

    await organiser.press("Print");
    await organiser.choose("Result slips");
    await expect.poll(() => organiser.page.locator(".result-slip").count()).toBe(15);
    await organiser.press("To the tournament", "More");
    expect((await organiser.downloaded("Download all games")).match(/\[event:Yule Open\]/g)).toHaveLength(75);
    for (const page of ["", "table", "players", "organise", "more", "projector", "print"]) {
      await organiser.go(`${home}/${page}`);
      await organiser.page.locator("h2").first().waitFor({ state: "attached" });
      expect(await seriousFindings(organiser)).toEqual([]);
    }
  },
  LONG_TEST_MS,
);

test(
  "a correction reaches the board, a stale one is refused, and undoing it reopens the game",
  async () => {
    const server = await ownServer();
    const { id, invite, token } = await server.ask("tournaments", {
      name: "Cup",
      rules: "brandubh",
      format: "knockout",
    });
    const cup = `tournaments/${id}`;
    const [ann, bo] = [
      await server.ask(`${cup}/join`, { invite, name: "Ann" }),
      await server.ask(`${cup}/join`, { invite, name: "Bo" }),
    ];
    await server.ask(`${cup}/start`, {}, token);
    const [organiser, player] = [await App.fresh({}, server.url), await App.fresh(SMALL_PHONE, server.url)];
    await organiser.go(`tournament/${id}?key=${token}`);
    await player.go(`tournament/${id}?key=${ann.token}`);
    await player.says("you attack", ".my-pairing");
    await player.pressTwice("Play");
    await player.play("d1-c1");
    await giveResult(organiser, 0, "Bo");
    await player.says("The organiser has entered this result");

    await organiser.press("Organise");
    await organiser.page.getByRole("button", { name: "Undo" }).first().click();
    await organiser.press("Undo");
    await player.says(/Waiting for .?Bo/);

    await organiser.press("Round");
    await boards(organiser).click();
    await organiser.page.getByRole("radio", { name: "Drawn" }).first().check();
    await server.ask(`games/${player.page.url().split("/").at(-1)}/resign`, {}, bo.token);
    await organiser.says(/Ann.? won \(online\)/, "dialog");
    await organiser.press("Save");
    await organiser.says("has changed since you looked", "dialog [role=alert]");
    await organiser.page.context().setOffline(true);
    await organiser.page
      .getByRole("radio", { name: /Ann.? won/ })
      .last()
      .check();
    await organiser.press("Save");
    await organiser.says("cannot be reached", "dialog [role=alert]");
    await organiser.page.context().setOffline(false);
    await organiser.press("Save");
    await organiser.says(/Won by .?Ann/, ".champions");
    const { pairings } = await server.ask(cup);
    expect(pairings[0].games.map(({ source }: { source: string }) => source)).toEqual(["played", "entered"]);
    await player.press("Online");
    await expect
      .poll(() => player.page.locator(".online-row .badge").allTextContents())
      .toEqual(["You won", "You won", "Player"]);
  },
  LONG_TEST_MS,
);

test(
  "a club holds a rated event in groups, with a second organiser, and its season counts it",
  async () => {
    const server = await ownServer();
    const [astrid, orm, helper] = [
      await App.fresh({}, server.url),
      await App.fresh(SMALL_PHONE, server.url),
      await App.fresh({}, server.url),
    ];
    await holdSession(astrid, "Astrid", await server.register("Astrid"));
    await holdSession(orm, "Orm", await server.register("Orm"));
    await astrid.go("online");
    await astrid.press("Start a club");
    await field(astrid, "Name of the club").fill("<b>Birka</b>");
    await astrid.pressTwice("Start a club");
    await astrid.press("Invite members");
    await orm.go(await routeIn(astrid, "Link"));
    await orm.press("Join the club");
    await orm.says("2 members", "h2");

    await astrid.press("Close", "Run a tournament");
    await select(astrid, "Format", "Groups");
    await astrid.choose("One game");
    await astrid.page.getByRole("switch", { name: "Rated" }).check();
    await astrid.press("Create");
    await field(astrid, "Your name").fill("Astrid");
    await astrid.press("I am playing too");
    await orm.page.reload();
    await orm.press(/^Tournament .*Groups/);
    await field(orm, "Your name").fill("Orm");
    await orm.press("Enter");
    await astrid.press("Organise");
    await field(astrid, "Who is to help?").fill("Gro");
    await astrid.press("Make a link");
    await helper.go(await routeIn(astrid, "Link"));
    await helper.says("2 players", "h2");
    await helper.press("Start the tournament", "Start the tournament");
    await orm.says(/board 1: you/, ".my-pairings");
    await giveResult(helper, 0, "Orm");
    await orm.says("Your result in round 1", ".notices");
    await astrid.says(/Orm.? won.*Gro/, ".change-log");

    await orm.press("More", "<b>Birka</b>");
    await orm.says(/1Orm211.*2Astrid110/, ".figures tbody");
    expect(await seriousFindings(orm)).toEqual([]);
    expect((await server.ask("players/Orm")).ratings.classic.rating).toBeGreaterThan(1500);
  },
  LONG_TEST_MS,
);
