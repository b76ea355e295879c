// The sheet's diagrams are lessons' tasks, so each is known to be true under the rules that it is printed with.
import type { CoreClient } from "../../core/client.ts";
import type { RulesView } from "../../core/protocol.ts";
import { type Attempt, begin, courseOf } from "../learn/course.ts";
import { LESSONS, type Task } from "../learn/lessons.ts";

/** Each caption, and the tasks that can illustrate it. */
const FIGURES = {
  move: ["slide"],
  capture: ["sandwich"],
  corner: ["hostileCorner"],
  escape: ["escapeEdge", "escapeCorner"],
  king: ["guardedKing", "sparedKing", "weakKing", "surroundKing"],
  shieldwall: ["shieldwall"],
  fort: ["exitFort"],
  ring: ["encircle"],
} satisfies Record<string, Task["words"][]>;

export interface Figure {
  caption: keyof typeof FIGURES;
  attempt: Attempt;
}

export async function figuresFor(referee: Pick<CoreClient, "call">, { rules }: RulesView): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const caption of Object.keys(FIGURES) as Figure["caption"][]) {
    const fits = (task: Task) => FIGURES[caption].some((words) => words === task.words);
    const lesson = LESSONS.find(({ group, steps }) => group !== "house" && steps.flat().some(fits));
    const course =
      lesson &&
      (await courseOf(referee, [rules], {
        ...lesson,
        whole: false,
        with: undefined,
        steps: [lesson.steps.flat().filter(fits)],
      }));
    if (course?.tasks[0]) figures.push({ caption, attempt: await begin(referee, rules, course.tasks[0]) });
  }
  return figures;
}
