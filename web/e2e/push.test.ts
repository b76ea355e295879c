// Web Push, against a stand-in for a push service on loopback. It decrypts with a library that is not ours.
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { App } from "./support/app.ts";
import { holdSession, ownServer, PASSWORD } from "./support/server.ts";

const { decrypt } = createRequire(import.meta.url)("http_ece");
const SLOW = { clock: { days_per_move: 1 } };

/** Throws unless the header is signed by the key that it names (RFC 8292). */
function senderOf(authorization = "") {
  const [, signed = "", claims = "", signature = "", key = ""] =
    authorization.match(/^vapid t=([^.]+\.([^.]+))\.(\S+), k=(\S+)$/) ?? [];
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  if (
    !verify(
      "sha256",
      Buffer.from(signed),
      { key: publicKey, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    )
  )
    throw new Error("The signature is false");
  return { key, ...JSON.parse(Buffer.from(claims, "base64url").toString()) };
}

/** It answers with the status that the path begins with. */
async function startStandIn() {
  const privateKey = createECDH("prime256v1");
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  const received: { path?: string; message: Record<string, string>; sender: Record<string, unknown> }[] = [];
  const service = createServer(async (request, response) => {
    const { authorization, "content-encoding": version } = request.headers;
    const plain = decrypt(await buffer(request), { version, privateKey, authSecret: keys.auth });
    received.push({ path: request.url, message: JSON.parse(plain), sender: senderOf(authorization) });
    response.writeHead(Number(request.url?.slice(1, 4)), { Location: "/201-elsewhere" }).end();
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void service.close());
  const origin = `http://127.0.0.1:${(service.address() as AddressInfo).port}`;
  return {
    origin,
    received,
    subscription: (path = "201") => ({ endpoint: `${origin}/${path}`, expirationTime: null, keys }),
    kinds: () => received.map(({ message }) => message.kind),
  };
}

test("a challenge, a turn, a low clock and the end are each pushed once, sealed and signed", async () => {
  const standIn = await startStandIn();
  const server = await ownServer("--push-service", standIn.origin);
  const [astrid, orm] = [await server.register("Astrid"), await server.register("Orm Ås")];
  await server.ask("me/push", standIn.subscription(), astrid);
  const id = await server.meet(orm, astrid, { to: "Astrid", ...SLOW });
  await expect.poll(() => standIn.kinds().sort()).toEqual(["challenge", "turn"]);
  await server.ask(`games/${id}/moves`, { move: "c1-b1", ply: 2 }, orm);
  await expect.poll(() => standIn.received[2]?.message).toEqual({ kind: "turn", id, opponent: "Orm Ås" });

  for (const [hours, count] of [
    [17, 3],
    [2, 4],
    [1, 4],
    [5, 5],
  ] as const) {
    await server.stop("SIGTERM");
    await server.start(hours);
    await server.ask(`games/${id}`);
    await expect.poll(() => standIn.received.length).toBe(count);
  }
  expect(standIn.kinds().slice(3)).toEqual(["clock", "ended"]);
  const { push_key } = await server.ask("me", undefined, astrid);
  for (const { sender } of standIn.received) {
    expect(sender).toMatchObject({ key: push_key, aud: standIn.origin });
    expect((Number(sender.exp) - Date.now() / 1000) / 3600).toBeCloseTo(12, 0);
  }
});

test("nothing goes to an unknown service, along a redirect, or to a subscription that has ended", async () => {
  const [known, unknown] = [await startStandIn(), await startStandIn()];
  const server = await ownServer("--push-service", known.origin);
  const orm = await server.register("Orm");
  await expect(server.ask("me/push", unknown.subscription(), orm)).rejects.toThrow("unknown-push-service");
  const offCurve = Buffer.alloc(65, 4).toString("base64url");
  const keys = { ...known.subscription().keys, p256dh: offCurve };
  await expect(server.ask("me/push", { ...known.subscription(), keys }, orm)).rejects.toThrow("push-keys");

  for (const name of ["410", "307", "201-signed-out", "201"]) {
    const token = await server.register(name);
    await server.ask("me/push", known.subscription(name), token);
    if (name === "201-signed-out") await server.ask("sessions/current/end", {}, token);
    await server.ask("seeks", { to: name }, orm);
    if (name === "410")
      await expect
        .poll(async () => (await server.ask("sessions", undefined, token)).sessions[0].push)
        .toBe(false);
  }
  await expect.poll(() => known.received.map(({ path }) => path).sort()).toEqual(["/201", "/307", "/410"]);
  expect(unknown.received).toEqual([]);
});

test("only a player's latest ten devices are told", async () => {
  const standIn = await startStandIn();
  const server = await ownServer("--push-service", standIn.origin);
  let token = await server.register("Astrid");
  for (let device = 0; device < 12; device++) {
    token = (await server.ask("sessions", { name: "Astrid", password: PASSWORD })).token;
    await server.ask("me/push", standIn.subscription(`201-${device}`), token);
  }
  const { sessions } = await server.ask("sessions", undefined, token);
  expect(sessions.map(({ push }: { push: boolean }) => push)).toEqual([
    ...Array(10).fill(true),
    false,
    false,
    false,
  ]);
});

test("a browser subscribes, hears nothing while it is looking, and shows what is pushed in its language", async () => {
  const standIn = await startStandIn();
  const server = await ownServer("--push-service", standIn.origin);
  const [astrid, orm] = [await server.register("Astrid"), await server.register("Orm")];
  const app = await App.fresh(
    { serviceWorkers: "allow", permissions: ["notifications"], locale: "de" },
    server.url,
  );
  // The browser's own would subscribe at its maker's service.
  await app.page.context().addInitScript((json) => {
    const made = { toJSON: () => json } as unknown as PushSubscription;
    PushManager.prototype.getSubscription = async () => (localStorage.getItem("subscribed") ? made : null);
    PushManager.prototype.subscribe = async () => {
      localStorage.setItem("subscribed", "yes");
      return made;
    };
  }, standIn.subscription());
  await holdSession(app, "Astrid", astrid);
  await app.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await app.go("account");
  await app.page.getByRole("switch", { name: /Benachrichtigungen/ }).click();
  await expect
    .poll(async () => (await server.ask("sessions", undefined, astrid)).sessions[0].push)
    .toBe(true);
  const id = await server.meet(orm, astrid, SLOW);

  await app.page.goto(`${server.url}manifest.webmanifest`);
  await expect.poll(async () => (await server.ask("health")).watchers).toBe(0);
  await server.ask(`games/${id}/moves`, { move: "c1-b1", ply: 2 }, orm);
  await expect.poll(standIn.kinds).toEqual(["turn"]);

  const tools = await app.page.context().newCDPSession(app.page);
  const registered = new Promise<string>((resolve) =>
    tools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await tools.send("ServiceWorker.enable");
  const push = {
    origin: server.url,
    registrationId: await registered,
    data: JSON.stringify(standIn.received[0]?.message),
  };
  const shown = () =>
    app.page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, data }) => [
        title,
        data,
      ]),
    );
  // Now and then Chromium shows nothing for one delivery. A second has the same tag, so replaces the first.
  const shownAfterPush = async () => {
    const notifications = await shown();
    if (notifications.length === 0) await tools.send("ServiceWorker.deliverPushMessage", push);
    return notifications;
  };
  await expect
    .poll(shownAfterPush, { interval: 500 })
    .toEqual([[expect.stringMatching(/^Du bist gegen .?Orm.? am Zug$/), `${server.url}#/online/${id}`]]);
});
