// What the core can be asked. Each method is in `src/wasm`.
// Every request is complete in itself, which is why a dead worker can be replaced without losing anything.
import type { Side } from "../board/types.ts";
import type { Message } from "../words/formatter.ts";
import type * as Game from "./protocol.ts";
import type { Line, ReadOptions, ReadQuestion } from "./protocol.ts";
import type * as Study from "./study-protocol.ts";
import type { Outline, Plan, Sheet, TournamentView } from "./tournament-protocol.ts";

interface Method<Params, Result, Progress = never> {
  params: Params;
  result: Result;
  progress: Progress;
}

type EndedLine = Line & { ending?: Game.Ending };
type Remarks = { errors: Message[]; warnings: Message[] };

export interface Methods {
  rules: Method<{ rules: string } & Game.RulesChanges, Game.RulesView>;
  lineage: Method<{ rules: string; presets: string[] }, Game.Lineage>;
  game: Method<EndedLine, Game.GameView>;
  judge: Method<Line & { move: string }, Game.Verdict>;
  step: Method<
    EndedLine & { clock?: Game.Clock } & Game.Action,
    { view: Game.GameView; leftMs: Record<Side, number>; clockRuns: boolean }
  >;
  match: Method<{ games: EndedLine[]; game: 1 | 2; tieBreak: boolean }, Game.MatchState>;
  /** Reads the bytes of a file, and reports how many games it has so far. */
  read: Method<ReadOptions, ({ games: Game.ReadRecord[] } & Remarks) | ReadQuestion, number>;
  write: Method<
    { games: (Game.GameRecord & { annotations?: Study.Annotation[] })[] },
    { text: string },
    number
  >;
  /** The first game in the bytes of a file, and whether it has more. */
  readTree: Method<ReadOptions, (Study.Tree & { more: boolean; warnings: Message[] }) | ReadQuestion>;
  writeTree: Method<Study.Tree, { text: string }>;

  tournament: Method<{ sheet: Sheet }, TournamentView>;
  /** It also fills in the plan. */
  outline: Method<{ plan: Partial<Plan>; players: number }, Outline>;
  think: Method<
    Line & { level: number; seed: number; clock?: { leftMs: number; incrementMs: number } },
    Game.Choice
  >;
  /** The best move and its reason, or the reason for the `move` given. */
  hint: Method<Line & { move?: string }, Study.Hint>;
  /** Whether the computer takes the draw that the side to move offers. */
  draw: Method<Line, { accepted: boolean }>;
  bench: Method<{ depth?: number }, { nodes: number; milliseconds: number }>;
  analyse: Method<Line, Study.Analysis, Study.Analysis>;
  solve: Method<Line & { depth: number }, Study.Proof, Study.Proof>;
  review: Method<EndedLine & { nodes?: number }, Study.Review, Study.Review>;
  /** The last move alone. */
  reviewMove: Method<Line, Study.ReviewedMove>;
  report: Method<{ games: Study.ReportedGame[] }, Study.PlayerReport>;
  readPuzzles: Method<ReadOptions, { puzzles: Study.CorePuzzle[]; errors: Message[] } | ReadQuestion, number>;
  attempt: Method<Line & { move: string; solution: readonly string[] }, Study.Attempt>;
  /** Mines the games or, with `play`, so many new games under the rules of each. */
  mine: Method<
    { games: Line[]; play?: number; seed?: number },
    Record<string, never>,
    Study.Count & { found: Study.CorePuzzle[] }
  >;
  /** Indexes some more of the file that `begin` handed over. Unlike all else, the index lives in the worker. */
  shelve: Method<
    Partial<ReadOptions> & { begin?: boolean; clear?: boolean },
    ({ more: boolean; collections: Study.Collection[] } & Remarks) | ReadQuestion
  >;
  catalogue: Method<{ collection: number }, { games: Study.CatalogueEntry[] }>;
  /** From a collection, or else from the engine's book. Any bytes are one for each game: 0 leaves it out. */
  openings: Method<Line & { collection?: number }, Study.OpeningPage>;
  balance: Method<Study.BalancePlan, Study.BalanceState, Study.BalanceState>;
}

export type MethodName = keyof Methods;

export type Answer = { result: unknown } | Game.Refused;

export type ToWorker =
  { module: WebAssembly.Module; life: string } | { method: string; params: object; bytes?: Uint8Array };

export type FromWorker =
  | Answer
  | { progress: unknown }
  | { alive: true }
  | { holding: string }
  | { crashed: string }
  | { netMissing: true };
