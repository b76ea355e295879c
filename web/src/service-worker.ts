// Keeps the app working offline, and shows what is pushed to it. The build fills in BUILD; this file must import nothing.

declare const BUILD: { id: string; files: string[] };

interface LifecycleEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface RequestEvent extends LifecycleEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
interface PushEvent extends LifecycleEvent {
  data: { json(): { kind: string; id: string; opponent: string } };
}
interface ClickEvent extends LifecycleEvent {
  notification: Notification;
}
interface OpenPage {
  navigate(url: string): Promise<unknown>;
  focus(): Promise<OpenPage>;
}
/** The little of ServiceWorkerGlobalScope that is used: its library clashes with the DOM's. */
interface Scope {
  registration: { scope: string; showNotification(title: string, options: object): Promise<void> };
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<OpenPage[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LifecycleEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: RequestEvent) => void): void;
  addEventListener(type: "push", listener: (event: PushEvent) => void): void;
  addEventListener(type: "notificationclick", listener: (event: ClickEvent) => void): void;
}

const worker = self as unknown as Scope;
const { id, files } = BUILD;
const root = worker.registration.scope;
/** Two copies of the app under different paths of one host keep their caches apart. */
const prefix = `tafl ${root} `;
const cacheName = prefix + id;
const shell = `${root}index.html`;
/** A network that neither answers nor fails must not keep the board away. */
const NETWORK_PATIENCE_MS = 2500;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(root + file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

const cached = (url: string) => caches.match(url, { cacheName, ignoreVary: true });

/** The page comes from the network when it can, so that a new version shows at the next visit. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response?.ok) return response;
  const kept = await cached(shell);
  // Some hosts redirect index.html to the folder, and a browser refuses a redirected response as a page.
  return kept ? new Response(kept.body, kept) : fresh;
}

/** Assets have their content's hash in their name, so a kept one is never out of date. */
const asset = async ({ request }: RequestEvent) => (await cached(request.url)) ?? fetch(request);

/** The page leaves the words, with a zero for the opponent's name: see online/push.ts. */
async function showPush({ data }: PushEvent): Promise<void> {
  const { kind, id: tag, opponent } = data.json();
  const routes: Record<string, string> = {
    challenge: "online",
    round: `tournament/${tag}`,
    ruling: `tournament/${tag}`,
  };
  const kept = await caches.match(`${root}push-words`, { cacheName: "tafl-push-words" });
  const { named = "\u0000", unnamed = "Tafl" } = (await kept?.json())?.[kind] ?? {};
  await worker.registration.showNotification(opponent ? named.split("\u0000").join(opponent) : unnamed, {
    tag,
    renotify: true,
    icon: `${root}icon-192.png`,
    data: `${root}#/${routes[kind] ?? `online/${tag}`}`,
  });
}

async function followNotification({ notification }: ClickEvent): Promise<void> {
  notification.close();
  const [open] = await worker.clients.matchAll();
  await (open
    ? (await open.focus()).navigate(notification.data)
    : worker.clients.openWindow(notification.data));
}

worker.addEventListener("push", (event) => event.waitUntil(showPush(event)));
worker.addEventListener("notificationclick", (event) => event.waitUntil(followNotification(event)));
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(root)) return;
  const path = address.slice(root.length);
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (path.startsWith("assets/") || files.includes(path)) event.respondWith(asset(event));
});

export {};
