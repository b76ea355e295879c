// One game on the server, as this browser knows it.
import { batch, computed, signal } from "@preact/signals";
import type { Side } from "../board/types.ts";
import { get, insist, post, randomKey } from "./api.ts";
import { carrySeat, gameKeys, tokensOf, tournamentKeys } from "./keys.ts";
import { follow } from "./live.ts";
import { deliver, type UnsentMove } from "./outbox.ts";
import { type GameDetails, type GameState, type Joined, movesOf, type OfferKind } from "./protocol.ts";
import { SESSION, sessionIfAny } from "./session.ts";

export interface HeldSeat {
  token: string;
  side: Side;
}

export class RemoteGame {
  readonly state;
  /** The side that this browser plays; nothing for a spectator. */
  readonly side;
  readonly connected = signal(true);
  /** Why the move on its way has not been stored yet, if a try has failed. */
  readonly delay = signal<string | undefined>(undefined);
  private readonly sent = signal<UnsentMove | undefined>(undefined);
  /** This page's own: another tab may take up the other seat. */
  token?: string;
  private receivedAt = performance.now();

  /** The server's moves, and then the one on its way. */
  readonly moves = computed(() => {
    const [state, sent] = [this.state.value, this.sent.value];
    const open = state.stage === "playing" && sent?.ply === state.ply && sent.takebacks === state.takebacks;
    return open ? [...movesOf(state), sent.move] : movesOf(state);
  });

  private constructor(
    readonly id: string,
    seen: GameState,
    /** The seats that this browser holds, the one in use first. */
    readonly seats: readonly HeldSeat[],
    private readonly lifetime: AbortSignal,
  ) {
    this.state = signal<GameState>(seen);
    this.side = signal<Side | undefined>(seats[0]?.side);
    this.token = seats[0]?.token;
    const stop = follow<GameState>(`games/${id}`, {
      onState: (state, first) => {
        this.connected.value = true;
        this.receive(state, first);
      },
      onLost: () => {
        this.connected.value = false;
      },
    });
    lifetime.addEventListener("abort", stop);
    const unsent = gameKeys.get(id)?.unsent;
    // Whoever first sent it is still doing so, and reports a refusal.
    if (unsent && unsent.token === this.token) this.sendMove(unsent).catch(() => undefined);
  }

  /**
   * Follows a game until `lifetime` aborts. `linked` is a token from a private link. It is kept if it is
   * good, but never takes the place of a seat that this browser holds.
   */
  static async open(id: string, linked: string | undefined, lifetime: AbortSignal) {
    const ask = (token?: string) => insist(() => get<GameDetails>(`games/${id}`, token), lifetime);
    let seen = await ask();
    const entrant = seen.tournament ? tournamentKeys.get(seen.tournament)?.token : undefined;
    const seats: HeldSeat[] = [];
    for (const token of new Set([...tokensOf(gameKeys.get(id)), entrant, linked])) {
      if (!token) continue;
      seen = await ask(token);
      if (seen.you) seats.push({ token, side: seen.you });
    }
    if (seats[0]) gameKeys.update(id, { ...seats[0], spare: seats.map(({ token }) => token) });
    if (sessionIfAny()) seen = await ask(SESSION);
    // The account's seat comes first, unless the other one was chosen on this browser.
    const hasChosenOther = seats[0]?.side !== seen.you && seats.some(({ side }) => side === seen.you);
    if (sessionIfAny() && seen.you && !hasChosenOther) seats.unshift({ token: SESSION, side: seen.you });
    lifetime.throwIfAborted();
    return new RemoteGame(id, seen, seats, lifetime);
  }

  timeLeft(side: Side): number {
    const state = this.state.peek();
    const spent = state.clock_running && state.turn === side ? performance.now() - this.receivedAt : 0;
    return Math.max(0, (state[side]?.ms ?? 0) - spent);
  }

  /** When the side to move will count as absent, on this device's calendar. */
  absentAt(): number | undefined {
    const left = this.state.peek().absent_in_ms;
    return left === null ? undefined : Date.now() - (performance.now() - this.receivedAt) + left;
  }

  async join(invite: string, name: string): Promise<void> {
    const own = sessionIfAny();
    // A stored key would win the seat again after its player has signed out.
    const body = { invite, name, key: own ? randomKey() : gameKeys.nonce(this.id) };
    const { token, side } = await insist(
      () => post<Joined>(`games/${this.id}/join`, body, own),
      this.lifetime,
    );
    if (!own) gameKeys.update(this.id, { token, side });
    this.token = own ?? token;
    this.side.value = side;
  }

  /** Shows the move at once, and keeps sending it until the server has stored or refused it. */
  async play(move: string, ply: number): Promise<void> {
    const { ply: next, takebacks } = this.state.peek();
    if (ply !== next || this.moves.peek().length !== next) return;
    if (this.token) await this.sendMove({ move, ply, takebacks, token: this.token });
  }

  private async sendMove(sent: UnsentMove): Promise<void> {
    const isLatest = () => this.sent.peek() === sent;
    this.sent.value = sent;
    try {
      const state = await deliver(this.id, sent, (error) => {
        if (isLatest()) this.delay.value = error.message;
      });
      this.receive(state, false);
    } finally {
      batch(() => {
        this.delay.value = undefined;
        if (isLatest()) this.sent.value = undefined;
      });
    }
  }

  resign = () => this.send("resign", {});
  withdraw = () => this.send("withdraw", {});
  offer = (kind: OfferKind) => this.send("offer", { kind, version: this.state.peek().version });
  accept = (kind: OfferKind) => this.send("accept", { kind, version: this.state.peek().version });
  decline = () => this.send("decline", { version: this.state.peek().version });

  private async send(action: string, body: object): Promise<void> {
    this.receive(await post<GameState>(`games/${this.id}/${action}`, body, this.token), false);
  }

  /** Answers and updates may cross. A new connection is believed in any case: the server may run from a backup. */
  private receive(state: GameState, first: boolean): void {
    if (!first && state.version <= this.state.peek().version) return;
    carrySeat(state);
    this.receivedAt = performance.now();
    this.state.value = state;
  }
}
