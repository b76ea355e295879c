// Web Push on this device. The service worker shows what arrives.
import { t } from "../words/index.ts";
import { postOwn } from "./api.ts";

/** The service worker has these too, since it can import nothing. */
const WORDS_CACHE = "tafl-push-words";
const NAME_MARK = "\u0000";

/** Browsers have push only over HTTPS, and an iPhone only once the app is on its home screen. */
export const canPush = (): boolean => "serviceWorker" in navigator && "PushManager" in globalThis;

async function manager(): Promise<PushManager | undefined> {
  return canPush() ? (await navigator.serviceWorker.getRegistration())?.pushManager : undefined;
}

export const subscription = async () => (await (await manager())?.getSubscription()) ?? undefined;

/** Leaves the notifications' words, in the language in use, where the service worker finds them. */
export function keepPushWords(): void {
  const words = Object.fromEntries(
    (["turn", "clock", "ended", "challenge", "round", "ruling"] as const).map((kind) => [
      kind,
      { named: t.push[kind]({ name: NAME_MARK }), unnamed: t.push[kind]({ name: t.push.friend }) },
    ]),
  );
  globalThis.caches
    ?.open(WORDS_CACHE)
    .then((cache) => cache.put(new URL("push-words", document.baseURI), new Response(JSON.stringify(words))))
    .catch(console.warn);
}

export async function startPush(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t.push.denied);
  const made = await (await manager())
    ?.subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => undefined);
  if (!made) throw new Error(t.push.failed);
  try {
    await postOwn("me/push", made.toJSON());
  } catch (error) {
    await made.unsubscribe();
    throw error;
  }
}

/** A browser may change its endpoint at any time. */
export async function renewPush(): Promise<void> {
  const held = await subscription();
  if (held) await postOwn("me/push", held.toJSON());
}

/** On this side alone. The server learns of it from the push service, if not from the caller. */
export async function stopPush(): Promise<void> {
  await (await subscription())?.unsubscribe();
}
