// One game on the server, as this browser knows it.
import { batch, computed, signal } from "@preact/signals";
import type { Side } from "../board/types.ts";
import { t } from "../strings/index.ts";
import { get, insist, post } from "./api.ts";
import { carrySeat, gameKeys, tournamentKeys } from "./keys.ts";
import { follow } from "./live.ts";
import { type GameState, movesOf, type OfferKind } from "./protocol.ts";

/** A move on its way. The two counts tie it to one position, so sending it again can never play it twice. */
interface SentMove {
  move: string;
  ply: number;
  takebacks: number;
}

type Seen = GameState & { you: Side | null };

export class RemoteGame {
  readonly state;
  /** The side that this browser plays; nothing for a spectator. */
  readonly side;
  readonly connected = signal(true);
  /** Why the move on its way has not been stored yet, if a try has failed. */
  readonly delay = signal<string | undefined>(undefined);
  private readonly sent = signal<SentMove | undefined>(undefined);
  private receivedAt = performance.now();

  /** The server's moves, and then the one on its way. */
  readonly moves = computed(() => {
    const [state, sent] = [this.state.value, this.sent.value];
    const open = state.stage === "playing" && sent?.ply === state.ply && sent.takebacks === state.takebacks;
    return open ? [...movesOf(state), sent.move] : movesOf(state);
  });

  private constructor(
    readonly id: string,
    seen: Seen,
    private readonly lifetime: AbortSignal,
  ) {
    this.state = signal<GameState>(seen);
    this.side = signal(seen.you ?? undefined);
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
  }

  /** Follows a game until `lifetime` aborts. `seat` is a token from a private link, kept only if it is good. */
  static async open(id: string, seat: string | undefined, lifetime: AbortSignal): Promise<RemoteGame> {
    const ask = (token?: string) => insist(() => get<Seen>(`games/${id}`, token), lifetime);
    let seen = await ask();
    const entrant = seen.tournament ? tournamentKeys.get(seen.tournament)?.token : undefined;
    for (const token of new Set([seat, gameKeys.get(id)?.token, entrant])) {
      if (!token || seen.you) continue;
      seen = await ask(token);
      if (seen.you) gameKeys.update(id, { token, side: seen.you });
    }
    lifetime.throwIfAborted();
    return new RemoteGame(id, seen, lifetime);
  }

  get token(): string | undefined {
    return gameKeys.get(this.id)?.token;
  }

  timeLeft(side: Side): number {
    const state = this.state.peek();
    const spent = state.clock_running && state.turn === side ? performance.now() - this.receivedAt : 0;
    return Math.max(0, (state[side]?.ms ?? 0) - spent);
  }

  async join(invite: string, name: string): Promise<void> {
    const body = { invite, name, key: gameKeys.nonce(this.id) };
    const { token, side } = await insist(
      () => post<{ token: string; side: Side }>(`games/${this.id}/join`, body),
      this.lifetime,
    );
    gameKeys.update(this.id, { token, side });
    this.side.value = side;
  }

  /** Shows the move at once, and keeps sending it until the server has stored or refused it. */
  async play(move: string, ply: number): Promise<void> {
    const { ply: next, takebacks } = this.state.peek();
    if (ply !== next || this.moves.peek().length !== next) return;
    const sent = { move, ply, takebacks };
    const isLatest = () => this.sent.peek() === sent;
    this.sent.value = sent;
    try {
      await insist(
        () => this.send("moves", sent),
        this.lifetime,
        (error) => {
          if (isLatest()) this.delay.value = error.message;
        },
      );
    } catch (error) {
      if (!this.lifetime.aborted) throw error;
      throw new Error(t.online.leftUnsent);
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
