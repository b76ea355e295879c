import { expect, test } from "vitest";
import { SCREENS } from "../tools/screens.ts";
import { App } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";
import { holdSession, ownServer, PASSWORD } from "./support/server.ts";

const LONG_TEST_MS = 180_000;
const MARKUP = "<img src=x onerror=alert(1)>";
/** In Brandubh. */
const KING_ESCAPES = ["d2-a2", "d3-g3", "d1-b1", "d4-d1", "a2-b2", "d1-g1"];

const fill = (app: App, label: string, text: string) =>
  app.page.getByLabel(label, { exact: true }).last().fill(text);
const badge = (app: App) => app.page.locator(".navigation .awaiting");

/** From the account page. Returns the recovery code. */
async function signUp(app: App, name: string): Promise<string> {
  await fill(app, "Name", name);
  await fill(app, "Password", PASSWORD);
  await app.pressTwice("Create an account");
  await app.says("Keep your recovery code", "h1");
  await app.page.reload();
  const code = await app.page.getByRole("textbox", { name: "Recovery code" }).inputValue();
  await app.press("I have kept it");
  return code;
}

async function signIn(app: App, name: string, password = PASSWORD): Promise<void> {
  await app.go("account");
  await app.choose("I have one");
  await fill(app, "Name", name);
  await fill(app, "Password", password);
  await app.press("Sign in");
}

test(
  "two browsers go from signing up to a rated result",
  async () => {
    const server = await ownServer();
    const [astrid, bjorn, visitor] = [
      await App.fresh({}, server.url),
      await App.fresh(SCREENS.phone, server.url),
      await App.fresh({}, server.url),
    ];
    await visitor.go("lobby");
    await bjorn.go("lobby");
    await astrid.go("lobby/new?rules=brandubh");
    await signUp(astrid, "Astrid");
    await astrid.choose("Attackers");
    // The board's picture moves the button as it arrives.
    await astrid.page.locator(".new-game-start .diagram").waitFor();
    await astrid.pressTwice("Offer it");
    await astrid.says("Your offer", ".seeks");

    await bjorn.press(/Astrid 1500\? Brandubh.*10 minutes.*Rated.*You defend/);
    await bjorn.says(/king/i, "dialog");
    await bjorn.press("Sign in to play");
    await signUp(bjorn, "Björn");
    await bjorn.says("2 players online", "main");
    expect(await bjorn.page.locator(".seeks li").count()).toBe(1);
    await bjorn.press(/Astrid 1500\? Brandubh/);
    await bjorn.pressTwice("Accept");
    await astrid.says(/Your move.*Without a move by/);
    await visitor.press(/Astrid.*Björn/);

    for (const [ply, move] of KING_ESCAPES.entries()) {
      if (ply === 2) {
        await server.stop("SIGKILL");
        await server.start();
      }
      if (ply === 5) {
        // The king's way out is open, and nothing shows it.
        expect(await astrid.page.locator(".mark-lane").count()).toBe(0);
        expect(await astrid.control("Take back").count()).toBe(0);
      }
      await [astrid, bjorn][ply % 2]?.attempt(move);
      for (const app of [astrid, bjorn, visitor]) await app.hasPlayed(ply + 1);
    }
    await bjorn.says(/You win.*Your rating is now 16\d\d \(.?\+1\d\d.?\)/);
    await astrid.says(/Your rating is now 13\d\d/);

    await bjorn.page.locator(".chat summary").click();
    await fill(bjorn, "Message", MARKUP);
    await bjorn.pressTwice("Send");
    await astrid.says(MARKUP, ".notices");
    expect(await bjorn.page.locator(".messages li").count()).toBe(1);
    expect(await visitor.page.locator(".chat").count()).toBe(0);
    expect(await seriousFindings(bjorn)).toEqual([]);

    // Once it is over, the coaching is back.
    await astrid.page.locator(".moves li button").nth(4).click();
    await astrid.page.locator(".mark-lane").first().waitFor();

    await visitor.go("leaders/brandubh");
    await visitor.says(/1Björn16\d\d\?1\s*2Astrid/, "tbody");
    await visitor.press("Björn");
    await visitor.says(/Defenders100/, ".figures");
    expect(await visitor.downloaded("Download the record")).toContain("[defenders:Björn]");
    await visitor.press("Review");
    await visitor.page.locator(".error-counts").waitFor();
  },
  LONG_TEST_MS,
);

test(
  "an account takes in a browser's games and tournaments, and no link or backup holds its session",
  async () => {
    const server = await ownServer();
    const [laptop, phone] = [await App.fresh({}, server.url), await App.fresh(SCREENS.phone, server.url)];
    const friend = await server.ask("games", { rules: "brandubh", side: "defenders", name: "Orm" });
    await laptop.go(`online/${friend.id}?invite=${friend.invite}`);
    await laptop.press("Accept");
    await laptop.says("Your move");
    await laptop.go("online/new?kind=tournament");
    await laptop.press("Create");
    await laptop.page.waitForURL(/#\/tournament/);
    await laptop.go("account");
    const code = await signUp(laptop, "Astrid");

    await signIn(phone, "astrid");
    await expect.poll(() => badge(phone).textContent()).toBe("1");
    await phone.go("online");
    await phone.press(/Tournament Organiser/);
    await fill(phone, "Add players by name", "Orm");
    await phone.press("Add");
    await phone.says("Orm", "main");
    await phone.press("I am playing too");
    await phone.says(/Astrid/, "main");
    expect(await phone.control("Private link").count()).toBe(0);
    await phone.page.goBack();
    await phone.press(/Against.*Orm/);

    await phone.says("Your move");
    await phone.page.route("**/moves", (route) => route.abort());
    await phone.attempt("d1-c1");
    await phone.says("not stored yet");
    await phone.go("settings");
    expect(await phone.downloaded("Back up")).not.toContain("session_");
    await phone.page.unroute("**/moves");
    await phone.page.reload();
    await badge(laptop).waitFor({ state: "detached" });

    const tab = await phone.anotherTab();
    await laptop.page.reload();
    await laptop.press("Sign out there");
    await phone.go("account");
    await phone.says("Sign in", "h1");
    expect(await tab.page.evaluate(() => localStorage.getItem("tafl.account"))).not.toContain("session_");
    await phone.go(`online/${friend.id}`);
    await phone.says("You are watching");

    await signIn(phone, "Astrid", "forgotten");
    await phone.says("The name or the password is wrong", ".error");
    await phone.press("I have forgotten my password");
    await fill(phone, "Recovery code", code);
    await fill(phone, "New password", "another password");
    await phone.press("Set a new password", "I have kept it");
    await laptop.says("You have been signed out", ".notices");
    expect(JSON.parse(await phone.downloaded("Export everything")).games[0].line).toBe("d1-c1");
    await phone.press("Delete the account");
    await fill(phone, "Password", "another password");
    await phone.press("Delete the account");
    await phone.control("Sign in").waitFor();
    await phone.go(`online/${friend.id}`);
    await phone.says("A former player", ".seat");
  },
  LONG_TEST_MS,
);

test("a seat taken while signed in goes with the session, and a live game withdraws one's live offers", async () => {
  const server = await ownServer();
  const token = await server.register("Astrid");
  const app = await App.fresh({}, server.url);
  await holdSession(app, "Astrid", token);
  const clock = { seconds: 600 };
  await server.ask("seeks", { clock }, token);
  const friend = await server.ask("games", { side: "defenders", clock });
  const link = `online/${friend.id}?invite=${friend.invite}`;
  await app.go(link);
  await app.press("Accept");
  await app.says("Your move");
  await expect.poll(async () => (await server.ask("lobby")).seeks).toEqual({});
  await app.go("account");
  await app.press("Sign out");
  await app.go(link);
  await app.says("so you are watching");
});

test(
  "a challenge, days off, an abort, a report and what a moderator does about it",
  async () => {
    const server = await ownServer("--registration", "invitation");
    const invited = (name: string) => server.register(name, { invitation: server.asHost("invite") });
    const [orm, moderator] = [await invited("Orm"), await invited("Tora")];
    server.asHost("moderator", "Tora");
    const [tora, astrid] = [await App.fresh({}, server.url), await App.fresh(SCREENS.phone, server.url)];
    await holdSession(tora, "Tora", moderator);
    await tora.go("moderation");
    await tora.press("Invite a player");
    await astrid.page.goto(await tora.page.getByRole("textbox", { name: "Link" }).inputValue());
    await astrid.page.getByLabel("Invitation code").waitFor();
    await signUp(astrid, "Astrid");

    const terms = { rules: "brandubh", side: "attackers", to: "Astrid", clock: { days_per_move: 3 } };
    await astrid.press("Take them now");
    await astrid.says("You have days off until", "main");
    const { id } = await server.ask("seeks", terms, orm);
    await astrid.says(/Orm.* challenges you/, ".notices");
    expect(await badge(astrid).textContent()).toBe("1");
    await astrid.go("online");
    await astrid.press(/Orm.*Challenge/, "Accept");
    await astrid.says(/Waiting for .?Orm/);
    await server.ask(`games/${id}/moves`, { move: "d1-c1", ply: 0 }, orm);
    await astrid.says(/Astrid.? has days off until/);
    await server.ask(`games/${id}/chat`, { text: "Something rude" }, orm);
    await astrid.press("More", "Report");
    await fill(astrid, "What happened?", MARKUP);
    await astrid.press("Report", "Block", "Close", "Abort", "Abort");
    await astrid.says("The game was aborted");
    await expect(server.ask("seeks", terms, orm)).rejects.toThrow("lobby.not-with-you");

    await tora.page.reload();
    await tora.says(MARKUP, "main");
    await tora.press("Remove this message");
    await astrid.says("Removed by a moderator", ".chat");
    await tora.press("Rename");
    await fill(tora, "New name", "Player 7");
    await tora.press("Rename");
    await tora.says("Player 7", "h2");
    await tora.press("Ban", "Ban", "Close the report");
    await tora.says("No report is waiting", "main");
    await expect(server.ask("seeks", {}, orm)).rejects.toThrow("account.banned");
  },
  LONG_TEST_MS,
);

test("with no network the lobby and a profile say so, and catch up once there is one", async () => {
  const server = await ownServer();
  const orm = await server.register("Orm");
  const app = await App.fresh(SCREENS.phone, server.url);
  await app.go("player?name=Orm");
  await app.says("Orm", "h1");
  await app.go("lobby");
  await app.says("Nobody is offering", "main");
  await server.stop("SIGKILL");
  await app.says("Reconnecting", ".banner");
  await app.page.goBack();
  await app.page.locator(".who-is-online").waitFor({ state: "detached" });
  await app.says("Reconnecting", ".banner");
  await server.start();
  await app.says("Orm", "h1");
  await app.page.goForward();
  await server.ask("seeks", {}, orm);
  await app.says("Orm", ".seeks");
});
