// The page's one WebSocket, which mends itself. A topic begins with its whole state, so coming back is catching up.
import { applyPatch, type Operation } from "fast-json-patch";
import { apiUrl, pauseAfter, realToken } from "./api.ts";

const PING_EVERY_MS = 15_000;
const ANSWER_PATIENCE_MS = 5000;

export interface Listener<State> {
  /** `first` marks the first state of a connection. */
  onState(state: State, first: boolean): void;
  onLost?(): void;
  /** The token gives no right to the topic, or no longer does. */
  onRefused?(): void;
}

interface Topic {
  token?: string;
  listeners: Set<Listener<unknown>>;
  /** On this connection. */
  last?: { state: unknown; number: number };
}

interface Update {
  topic: string;
  number: number;
  state?: unknown;
  patch?: Operation[];
  error?: string;
}

const topics = new Map<string, Topic>();
let socket: WebSocket | undefined;
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let isAwaitingAnswer = false;

function send(message: object): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

const watch = (name: string, topic: Topic) => send({ watch: name, token: realToken(topic.token) });

/** The server pushes no notification to a device whose player is looking. */
const sayIfInView = () => send({ in_view: !document.hidden });

function schedule(action: () => void, ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(action, ms);
  isAwaitingAnswer = action === lose;
}

function drop(): void {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = undefined;
}

function lose(): void {
  drop();
  schedule(connect, pauseAfter(failures++));
  for (const topic of topics.values()) {
    topic.last = undefined;
    for (const listener of topic.listeners) listener.onLost?.();
  }
}

function receive({ topic: name, number, state, patch, error }: Update): void {
  const topic = topics.get(name);
  const last = topic?.last;
  // A patch may be left over from before the topic was asked for again, and then the whole is on its way.
  if (!topic || (patch && last?.number !== number - 1)) return;
  topic.last = error
    ? undefined
    : { number, state: patch ? applyPatch(last?.state, patch, false, false).newDocument : state };
  for (const listener of [...topic.listeners]) {
    if (topic.last) listener.onState(topic.last.state, !last);
    else listener.onRefused?.();
  }
}

function connect(): void {
  socket = new WebSocket(apiUrl("live").replace(/^http/, "ws"));
  socket.onclose = lose;
  socket.onopen = () => {
    sayIfInView();
    for (const [name, topic] of topics) watch(name, topic);
  };
  socket.onmessage = ({ data }) => {
    failures = 0;
    schedule(check, PING_EVERY_MS);
    if (data !== "pong") receive(JSON.parse(data));
  };
  schedule(lose, 2 * ANSWER_PATIENCE_MS);
}

/** A connection that died while the device slept or changed networks still looks open. */
function check(): void {
  if (topics.size === 0) return;
  if (!socket) {
    connect();
  } else if (!isAwaitingAnswer) {
    socket.send("ping");
    schedule(lose, ANSWER_PATIENCE_MS);
  }
}

addEventListener("online", check);
document.addEventListener("visibilitychange", () => {
  sayIfInView();
  check();
});

/** Follows a topic such as `lobby` or `games/ID` until the function that it returns is called. */
export function follow<State>(name: string, listener: Listener<State>, token?: string): () => void {
  const listeners = topics.get(name)?.listeners ?? new Set();
  const topic = { token, listeners: listeners.add(listener) };
  topics.set(name, topic);
  if (socket) watch(name, topic);
  else connect();
  return () => {
    if (!listeners.delete(listener) || listeners.size > 0) return;
    topics.delete(name);
    send({ leave: name });
    if (topics.size === 0) drop();
  };
}
