import { signal } from "@preact/signals";
import { SIDES } from "../board/types.ts";
import type { CoreClient } from "../core/client.ts";
import { type Action, type Ending, type GameView, lineOf, type RulesView } from "../core/protocol.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { isPerson, type Stepped, stepped, woundTo } from "./changes.ts";
import { type Running, spentMs, timeLeft } from "./clock.ts";
import { dropClockNote, noteClock, withNotedClock } from "./clock-notes.ts";
import { type ComputerServices, computersChoice } from "./computer.ts";
import { type OnConflict, type SaverServices, saveChange } from "./saver.ts";

export interface TableState {
  game: SavedGame;
  view: GameView;
  running?: Running;
}

export interface TableServices extends ComputerServices, SaverServices {
  referee: Pick<CoreClient, "call">;
}

/** A change to the game; false where it no longer applies by the time its turn comes. `act` charges the clock too. */
type Edit = (
  state: TableState,
  act: (action?: Action, game?: SavedGame) => Promise<Stepped>,
) => Promise<Stepped> | false | undefined;

/**
 * One game being played on this device. Changes run one after another: each is made by the referee,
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
    first: Stepped,
  ) {
    this.state = signal<TableState>(first);
    this.unwatch = services.store.watch((id) => id === this.state.peek().game.id && this.follow());
    this.show(first);
    // It may have been saved again since it was loaded.
    void this.follow();
  }

  static async open(game: SavedGame, services: TableServices): Promise<Table> {
    const rules = await services.referee.call("rules", { rules: game.rules });
    return new Table(services, rules, await stepped(services.referee, withNotedClock(game)));
  }

  /** A person's move in the position they are looking at. */
  play(move: string): Promise<void> {
    const seen = this.state.peek().game.moves.join();
    return this.change(
      ({ game, view }, act) =>
        !game.ending && isPerson(game, view.turn) && game.moves.join() === seen && act({ move }),
    );
  }

  undo(): Promise<void> {
    return this.change(({ game }, act) => act({ takeBackFor: SIDES.filter((side) => isPerson(game, side)) }));
  }

  /** Replays a turn that was taken back, and the computer's reply to it. */
  redo(): Promise<void> {
    const { referee } = this.services;
    const replay = async ({ game }: Stepped) => {
      const { plies } = await referee.call("game", lineOf(woundTo(game, Infinity)));
      const next = plies.findIndex(
        ({ side }, index) =>
          index > game.moves.length && isPerson(game, side) && side !== plies[index - 1]?.side,
      );
      return stepped(referee, woundTo(game, next < 0 ? plies.length : next));
    };
    return this.change(({ game }, act) => game.undone.length > 0 && !game.ending && act().then(replay));
  }

  end(end: Ending): Promise<void> {
    return this.change(({ game }, act) => !game.ending && act({ end }));
  }

  /** Records which game is the return game of this match. */
  linkReturnGame(next: string): Promise<void> {
    return this.change(({ game }, act) => game.match && act({}, { ...game, match: { ...game.match, next } }));
  }

  /** Clocks stand still while nobody is looking at the page. */
  setPresent(present: boolean): Promise<void> {
    this.present = present;
    this.noteTime();
    return this.change(
      ({ game, running }, act) => game.clock && !game.ending && Boolean(running || present) && act(),
      "yield",
    );
  }

  /** Notes the running clock at once, for a page that may close before any save can finish. */
  noteTime(): void {
    const { game, running } = this.state.peek();
    noteClock(game, running);
  }

  readonly fail = (error: unknown): void => {
    this.failure.value = error;
  };

  /** Asks the computer again after a failure. */
  retry(): void {
    this.failure.value = undefined;
    void this.think();
  }

  close(): Promise<void> {
    this.closed = true;
    this.search?.abort();
    this.unwatch();
    return this.setPresent(false);
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).catch(this.fail);
    return this.queue;
  }

  private change(edit: Edit, onConflict: OnConflict = "fork"): Promise<void> {
    const { referee } = this.services;
    return this.enqueue(async () => {
      const before = this.state.peek();
      const after = await edit(before, (action, game = before.game) =>
        stepped(referee, game, { ...action, spentMs: spentMs(before.running) }),
      );
      if (!after) return;
      const { game, isTheirs } = await saveChange(this.services, after.game, onConflict);
      this.show(isTheirs ? await stepped(referee, game) : { ...after, game });
    });
  }

  private follow(): Promise<void> {
    return this.enqueue(async () => {
      const { game } = this.state.peek();
      const stored = await this.services.store.load(game.id);
      if (stored && stored.revision > game.revision) this.show(await stepped(this.services.referee, stored));
    });
  }

  private show({ game, view, clockRuns }: Stepped): void {
    const running = clockRuns && this.present ? { side: view.turn, since: performance.now() } : undefined;
    dropClockNote(game);
    this.failure.value = undefined;
    this.state.value = { game, view, running };
    clearTimeout(this.flag);
    if (game.clock && running) {
      const checkFlag = () => this.change((state, act) => state.running === running && act(), "yield");
      this.flag = setTimeout(checkFlag, timeLeft(game.clock, running.side, running));
    }
    void this.think();
  }

  private async think(): Promise<void> {
    this.search?.abort();
    const { game, view } = this.state.peek();
    if (this.closed || game.ending) return;
    this.search = new AbortController();
    const { signal } = this.search;
    const choice = await computersChoice(this.services, game, view.turn, signal).catch(
      (error: unknown) => void (signal.aborted || this.fail(error)),
    );
    if (!choice) return;
    await this.change((_, act) => !signal.aborted && act({ move: choice.move }), "yield");
    if (choice.offersDraw) this.drawOfferedAt.value = [...game.moves, choice.move].join();
  }
}
