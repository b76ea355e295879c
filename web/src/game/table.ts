import { signal } from "@preact/signals";
import { opponent, type Side } from "../board/types.ts";
import type { CoreClient } from "../core/client.ts";
import type { Ending, GameView, RulesView } from "../core/protocol.ts";
import type { GameStore } from "../store/game-store.ts";
import { newId, type SavedGame } from "../store/saved-game.ts";
import { isPerson, undoTarget, withMove, woundTo } from "./changes.ts";
import { addIncrement, charge, type Running, timeLeft } from "./clock.ts";
import { dropClockNote, noteClock, withNotedClock } from "./running-clocks.ts";

export interface TableState {
  game: SavedGame;
  view: GameView;
  running?: Running;
}

export interface TableServices {
  referee: Pick<CoreClient, "call">;
  engine: Pick<CoreClient, "call">;
  store: GameStore;
  /** The least time the computer takes, so that the eye can follow one move before the next. */
  paceMs: number;
  /** Another tab had changed the game, so this tab's version goes on under a new id. */
  onForked(): void;
}

/** A change to the game; nothing where it no longer applies by the time its turn comes. */
type Edit = (state: TableState) => SavedGame | undefined | Promise<SavedGame | undefined>;

export const lineOf = ({ rules, moves }: SavedGame) => ({ rules, moves });

/** The most of its clock that the computer gives away by pausing. */
const PACE_SHARE = 0.01;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * One game being played on this device. Changes run one after another: each is judged by the referee,
 * saved, and only then shown. After each the table starts the right clock and, in its turn, the computer.
 */
export class Table {
  readonly state;
  /** What went wrong with the last change or search. */
  readonly failure = signal<unknown>(undefined);
  /** The moves, joined, after which the computer last offered a draw. */
  readonly drawOfferedAt = signal<string | undefined>(undefined);
  private queue: Promise<void> = Promise.resolve();
  private search?: AbortController;
  private flag?: ReturnType<typeof setTimeout>;
  private present = true;
  private closed = false;
  private readonly unwatch: () => void;

  private constructor(
    private readonly services: TableServices,
    readonly rules: RulesView,
    state: TableState,
  ) {
    this.state = signal(state);
    this.unwatch = services.store.watch((id) => id === this.state.peek().game.id && this.follow());
    this.show(state.game, state.view);
    // It may have been saved again since it was loaded.
    void this.follow();
  }

  static async open(game: SavedGame, services: TableServices): Promise<Table> {
    const rules = await services.referee.call("rules", { rules: game.rules });
    const view = await services.referee.call("game", lineOf(game));
    return new Table(services, rules, { game: withNotedClock(game), view });
  }

  /** A person's move in the position they are looking at. */
  play(move: string): Promise<void> {
    const seen = this.state.peek().game.moves.join();
    return this.change(({ game, view }) =>
      !game.ending && isPerson(game, view.turn) && game.moves.join() === seen
        ? withMove(game, move)
        : undefined,
    );
  }

  /** Takes back a resignation, an agreed draw or a recorded result; otherwise the last move. */
  undo(): Promise<void> {
    return this.change(({ game, view }) => {
      const target = game.ending && !view.outcome ? game.moves.length : undoTarget(game, view.plies);
      return target === undefined ? undefined : this.rewound(game, target);
    });
  }

  /** Replays a move that was taken back, and the computer's replies to it. */
  redo(): Promise<void> {
    return this.change(async ({ game }) => {
      if (game.undone.length === 0 || game.ending) return undefined;
      const { plies } = await this.services.referee.call("game", lineOf(woundTo(game, Infinity)));
      const next = plies.findIndex((ply, index) => index > game.moves.length && isPerson(game, ply.side));
      return woundTo(game, next < 0 ? plies.length : next);
    });
  }

  end(ending: Ending): Promise<void> {
    return this.change(({ game }) => (game.ending ? undefined : { ...game, ending }));
  }

  /** Records which game is the return game of this match. */
  linkReturnGame(next: string): Promise<void> {
    return this.change(({ game }) => game.match && { ...game, match: { ...game.match, next } });
  }

  /** Clocks stand still while nobody is looking at the page. */
  setPresent(present: boolean): Promise<void> {
    this.present = present;
    this.noteTime();
    return this.change(
      ({ game, running }) => (game.clock && !game.ending && (running || present) ? game : undefined),
      "yield",
    );
  }

  /** Notes the running clock at once, for a page that may close before any save can finish. */
  noteTime(): void {
    const { game, running } = this.state.peek();
    if (game.clock && running) noteClock({ ...game, clock: charge(game.clock, running, performance.now()) });
  }

  readonly fail = (error: unknown): void => {
    this.failure.value = error;
  };

  /** Asks the computer again after a failure. */
  retry(): void {
    this.failure.value = undefined;
    this.think();
  }

  close(): Promise<void> {
    this.closed = true;
    this.search?.abort();
    this.unwatch();
    return this.setPresent(false);
  }

  /** A side that ran out of time gets its clock back, or it would lose again at once. */
  private rewound(game: SavedGame, count: number): SavedGame {
    const { clock } = game;
    const refill = (side: Side) => clock?.leftMs[side] || (clock?.initialMs ?? 0);
    const leftMs = { attackers: refill("attackers"), defenders: refill("defenders") };
    return { ...woundTo(game, count), clock: clock && { ...clock, leftMs } };
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch(this.fail);
    return this.queue;
  }

  /** If another tab saved first, a person's change goes on as a copy (`fork`) and the table's own gives way (`yield`). */
  private change(edit: Edit, onConflict: "fork" | "yield" = "fork"): Promise<void> {
    return this.enqueue(async () => {
      const before = this.state.peek();
      const clock = before.game.clock && charge(before.game.clock, before.running, performance.now());
      const edited = await edit({ ...before, game: { ...before.game, clock } });
      if (!edited) return;
      const view = await this.services.referee.call("game", lineOf(edited));
      const game = this.concluded(edited, view, before);
      const saved = await this.services.store.save(game);
      if (!saved.conflict) return this.show(saved.game, view);
      if (onConflict === "yield") return this.adopt(saved.game);
      const copy = await this.services.store.save({ ...game, id: newId(), revision: 0 });
      this.show(copy.game, view);
      this.services.onForked();
    });
  }

  /** Adds what follows from a change: the ending that the rules give, and the mover's increment. */
  private concluded(game: SavedGame, view: GameView, { running, game: earlier }: TableState): SavedGame {
    const ending = view.outcome ? { winner: view.outcome.winner, reason: view.outcome.reason } : game.ending;
    const earned = running && game.moves.length === earlier.moves.length + 1 && view.turn !== running.side;
    return {
      ...game,
      ending,
      clock: game.clock && earned ? addIncrement(game.clock, running.side) : game.clock,
    };
  }

  private follow(): Promise<void> {
    return this.enqueue(async () => {
      const { game } = this.state.peek();
      const stored = await this.services.store.load(game.id);
      if (stored && stored.revision > game.revision) await this.adopt(stored);
    });
  }

  private async adopt(game: SavedGame): Promise<void> {
    this.show(game, await this.services.referee.call("game", lineOf(game)));
  }

  private show(game: SavedGame, view: GameView): void {
    const ticking = game.clock && !game.ending && game.moves.length > 0 && this.present;
    dropClockNote(game);
    this.failure.value = undefined;
    this.state.value = {
      game,
      view,
      running: ticking ? { side: view.turn, since: performance.now() } : undefined,
    };
    this.watchFlag();
    this.think();
  }

  private watchFlag(): void {
    clearTimeout(this.flag);
    const { game, running } = this.state.peek();
    if (!game.clock || !running) return;
    const { side } = running;
    const ending: Ending = { winner: opponent(side), reason: "timeout" };
    const fall: Edit = (state) =>
      state.running === running && state.game.clock
        ? {
            ...state.game,
            ending,
            clock: { ...state.game.clock, leftMs: { ...state.game.clock.leftMs, [side]: 0 } },
          }
        : undefined;
    this.flag = setTimeout(
      () => this.change(fall, "yield"),
      timeLeft(game.clock, side, running, performance.now()),
    );
  }

  private think(): void {
    this.search?.abort();
    const { game, view } = this.state.peek();
    const player = game.players[view.turn];
    if (this.closed || game.ending || view.outcome || player.kind !== "computer") return;
    this.search = new AbortController();
    const { signal } = this.search;
    this.reply(game, view.turn, player.level, signal).catch(
      (error: unknown) => signal.aborted || this.fail(error),
    );
  }

  private async reply(game: SavedGame, side: Side, level: number, signal: AbortSignal): Promise<void> {
    const clock = game.clock && { leftMs: game.clock.leftMs[side], incrementMs: game.clock.incrementMs };
    const thought = this.services.engine.call(
      "think",
      { ...lineOf(game), level, seed: game.seed, clock },
      { signal },
    );
    const pace = Math.min(this.services.paceMs, (clock?.leftMs ?? Infinity) * PACE_SHARE);
    const [{ move, offersDraw }] = await Promise.all([thought, pause(pace)]);
    await this.change((state) => (signal.aborted ? undefined : withMove(state.game, move)), "yield");
    if (offersDraw) this.drawOfferedAt.value = [...game.moves, move].join();
  }
}
