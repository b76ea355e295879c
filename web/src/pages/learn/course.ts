// Plays lessons' tasks under the real rules: to judge the learner, and to find which tasks the rules allow.
import { placePieces } from "../../board/position.ts";
import { opponent } from "../../board/types.ts";
import type { CoreClient } from "../../core/client.ts";
import type { GameView, Line, RulesView, Verdict } from "../../core/protocol.ts";
import { type Goal, LESSON_SIZE, type Lesson, type Task } from "./lessons.ts";

type Referee = Pick<CoreClient, "call">;

export interface Attempt {
  task: Task;
  rules: RulesView;
  /** What the next move is added to. */
  line: Line;
  /** The position with the learner to move. */
  view: GameView;
  /** The position as the learner's last move left it, with that move's captures. */
  shown: GameView;
  moves: number;
  status: "trying" | "solved" | "failed";
  /** Why the last move was refused. */
  verdict?: Verdict;
}

function isMet(goal: Goal, task: Task, before: GameView, after: GameView): boolean {
  const ply = after.plies.at(-1);
  switch (goal.kind) {
    case "reach":
      return ply?.step?.to === goal.square;
    case "harmless":
      return ply?.step?.to === goal.square && ply.captures.length === 0;
    case "capture":
      return (ply?.captures.length ?? 0) >= goal.count;
    case "win":
      return after.outcome?.winner === task.side;
    case "draw":
      return after.outcome?.winner === "draw";
    case "block":
      return before.kingLines.length > 0 && after.kingLines.length === 0;
    case "fork":
      return !after.outcome && before.kingLines.length === 0 && after.kingLines.length > 1;
    case "refused":
      return false;
  }
}

export async function begin(referee: Referee, base: string, task: Task): Promise<Attempt> {
  const position = placePieces(task.pieces, LESSON_SIZE);
  const turn = task.prelude ? opponent(task.side) : task.side;
  const rules = await referee.call("rules", { rules: base, with: task.with, position, turn });
  const line = { rules: rules.rules, moves: task.prelude ?? [] };
  const view = await referee.call("game", line);
  return { task, rules, line, view, shown: view, moves: 0, status: "trying" };
}

export async function advance(referee: Referee, attempt: Attempt, move: string): Promise<Attempt> {
  const { task, line, view } = attempt;
  const verdict = await referee.call("judge", { ...line, move });
  if (!verdict.move) {
    const expected = task.goal.kind === "refused" && move === task.solution[0];
    return { ...attempt, verdict, status: expected ? "solved" : "trying" };
  }
  const shown = await referee.call("game", { ...line, moves: [...line.moves, verdict.move] });
  const played = { ...attempt, shown, moves: attempt.moves + 1, verdict: undefined };
  if (isMet(task.goal, task, view, shown)) return { ...played, status: "solved" };
  if (shown.outcome || played.moves >= task.solution.length) return { ...played, status: "failed" };
  // Nobody replies in a lesson: the new position is set up again with the learner to move.
  const { rules } = await referee.call("rules", {
    rules: line.rules,
    position: shown.position,
    turn: task.side,
  });
  const next = { rules, moves: [] };
  return { ...played, line: next, view: await referee.call("game", next) };
}

/** Whether the task's own solution solves it under these rules, on its last move. */
async function works(referee: Referee, base: string, task: Task): Promise<boolean> {
  // The core refuses a set-up that these rules do not allow, such as a king who has already escaped.
  let attempt = await begin(referee, base, task).catch(() => undefined);
  if (!attempt || attempt.view.outcome || attempt.rules.switches.includes(task.unless ?? "")) return false;
  const { switches, plan } = attempt.rules;
  const features = plan.throne.length > 0 ? [...switches, "throne"] : switches;
  if (task.needs && !features.includes(task.needs)) return false;
  for (const move of task.solution) {
    if (attempt.status !== "trying" || attempt.verdict) return false;
    attempt = await advance(referee, attempt, move);
  }
  return attempt.status === "solved";
}

async function tasksUnder(referee: Referee, base: string, lesson: Lesson): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const step of lesson.steps) {
    for (const given of step) {
      const task = { ...given, with: given.with ?? lesson.with };
      if (!(await works(referee, base, task))) continue;
      tasks.push(task);
      break;
    }
  }
  return tasks;
}

export interface Course {
  /** The rules string that the tasks are played under. */
  base: string;
  tasks: Task[];
}

/** The lesson under the first of these rules that leave it enough to teach. */
export async function courseOf(
  referee: Referee,
  candidates: readonly string[],
  lesson: Lesson,
): Promise<Course | undefined> {
  for (const base of candidates) {
    const tasks = await tasksUnder(referee, base, lesson);
    if (tasks.length >= (lesson.whole ? lesson.steps.length : 1)) return { base, tasks };
  }
  return undefined;
}

/** The presets' rules, those that differ from `switches` in the fewest first. */
export function nearestFirst(
  presets: readonly { rules: string; switches: string[] }[],
  switches: string[],
): string[] {
  const distance = (other: string[]) =>
    2 * new Set([...switches, ...other]).size - switches.length - other.length;
  return [...presets].sort((a, b) => distance(a.switches) - distance(b.switches)).map(({ rules }) => rules);
}
