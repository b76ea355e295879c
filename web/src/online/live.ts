// A WebSocket that mends itself. Every message is a whole state, so coming back is catching up.
import { apiUrl, pauseAfter } from "./api.ts";

const PING_EVERY_MS = 15_000;
const ANSWER_PATIENCE_MS = 5000;

export interface Listener<State> {
  /** `first` marks the first state of a connection. */
  onState(state: State, first: boolean): void;
  onLost(): void;
}

/** Follows `games/ID` or `tournaments/ID` until the function that it returns is called. */
export function follow<State>(path: string, listener: Listener<State>): () => void {
  let socket: WebSocket | undefined;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let awaiting = false;

  function schedule(action: () => void, ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
    awaiting = action === lose;
  }

  function drop(): void {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function lose(): void {
    drop();
    listener.onLost();
    schedule(connect, pauseAfter(failures++));
  }

  function connect(): void {
    let first = true;
    socket = new WebSocket(apiUrl(`${path}/live`).replace(/^http/, "ws"));
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      failures = 0;
      schedule(check, PING_EVERY_MS);
      if (data === "pong") return;
      listener.onState(JSON.parse(data), first);
      first = false;
    };
    schedule(lose, 2 * ANSWER_PATIENCE_MS);
  }

  /** A connection that died while the device slept or changed networks still looks open. */
  function check(): void {
    if (!socket) {
      connect();
    } else if (!awaiting) {
      socket.send("ping");
      schedule(lose, ANSWER_PATIENCE_MS);
    }
  }

  const listening = new AbortController();
  addEventListener("online", check, listening);
  document.addEventListener("visibilitychange", check, listening);
  connect();
  return () => {
    listening.abort();
    drop();
  };
}
