import { useEffect, useState } from "preact/hooks";
import { href, navigate } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { Board } from "../../board/Board.tsx";
import { type Mark, stepOf } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import { marksOf, refusalMarks } from "../../game/marks.ts";
import { playSound } from "../../game/sound.ts";
import { choiceOf, chosenRules, presets, resolveRules, titleOf } from "../../rules/choice.ts";
import { Button } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { ErrorLine, Problem } from "../../ui/Problem.tsx";
import { Message, Stage } from "../../ui/Stage.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { say, t } from "../../words/index.ts";
import { type Attempt, advance, begin, courseOf, nearestFirst } from "./course.ts";
import { LESSONS, type Lesson, type Task } from "./lessons.ts";
import { markDone } from "./progress.ts";

/** The lesson under the chosen rules; where they leave it nothing to teach, under the nearest named game that does. */
async function prepare(lesson: Lesson) {
  const choice = { ...chosenRules.peek(), size: 0 };
  const chosen = await resolveRules(choice);
  const course = await courseOf(referee, [chosen.rules, ...nearestFirst(presets, chosen.switches)], lesson);
  if (!course) throw new Error(t.learn.noTasks);
  const own = course.base === chosen.rules;
  return {
    ...course,
    title: own ? titleOf(choice) : t.learn.borrowed({ rules: titleOf(choiceOf(course.base)) }),
  };
}

function guideMarks({ task, status, moves }: Attempt, showing: boolean): Mark[] {
  if (status !== "trying") return [];
  const { goal, solution } = task;
  const star = (square: string): Mark => ({ kind: "target", square, note: t.learn.star });
  const arrows = solution.map((move): Mark => ({ kind: "arrow", ...stepOf(move), tone: "good" }));
  const pointed = goal.kind === "refused" || goal.kind === "draw";
  return [
    ...("square" in goal ? [star(goal.square)] : []),
    ...(moves === 0 && (showing || pointed) ? arrows : []),
  ];
}

/** What to say of the attempt as it stands. */
function wordsOf({ task, status, verdict, shown }: Attempt): string[] {
  const { ask, done } = t.learn.tasks[task.words];
  const refusal = verdict?.refusal && say(verdict.refusal);
  if (status === "solved") return [refusal ?? say(shown.outcome?.cause), done].filter(Boolean);
  return [status === "failed" ? t.learn.notYet : (refusal ?? ""), ask].filter(Boolean);
}

function useAttempt(base: string | undefined, task: Task | undefined) {
  const [round, setRound] = useState({ showing: false });
  const [played, setPlayed] = useState<{ from: Attempt; attempt: Attempt }>();
  const [error, setError] = useState<unknown>();
  const start = useAsync(async () => (base && task ? begin(referee, base, task) : undefined), [task, round]);
  const attempt = played && played.from === start.value ? played.attempt : start.value;
  useEffect(() => setRound((now) => (now.showing ? { showing: false } : now)), [task]);
  useEffect(() => {
    if (attempt) announce(wordsOf(attempt).join(" "));
  }, [attempt]);

  async function move(from: string, to?: string): Promise<void> {
    if (!to || !start.value || attempt?.status !== "trying") return;
    try {
      const next = await advance(referee, attempt, `${from}-${to}`);
      setPlayed({ from: start.value, attempt: next });
      playSound(next.status === "solved" ? "success" : next.verdict ? "refused" : "move");
    } catch (failure) {
      setError(failure);
    }
  }
  return {
    attempt,
    move,
    error: error ?? start.error,
    showing: round.showing,
    restart: (showing: boolean) => setRound({ showing }),
  };
}

export function LessonScreen({ lesson }: { lesson: Lesson }) {
  const { value: course, error: unprepared } = useAsync(() => prepare(lesson), [lesson]);
  const [step, setIndex] = useHistoryState("step", 0);
  // Under rules chosen since, the lesson may be shorter.
  const index = step < (course?.tasks.length ?? 0) ? step : 0;
  const { attempt, move, error, showing, restart } = useAttempt(course?.base, course?.tasks[index]);
  const solved = attempt?.status === "solved" && attempt.task === course?.tasks[index];
  const finished = solved && index + 1 === course?.tasks.length;
  useEffect(() => {
    if (finished) markDone(lesson.id);
  }, [finished]);
  if (unprepared) return <Problem title={t.app.pageFailed} error={unprepared} />;
  if (!course || !attempt) return null;

  const { task, shown, status } = attempt;
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const onward = () =>
    finished ? navigate(href(following ? `learn/${following.id}` : "new")) : setIndex(index + 1);
  const kingLines = task.goal.kind === "block" || task.goal.kind === "fork";
  return (
    <Stage
      title={t.learn.lessons[lesson.id].title}
      subtitle={course.title}
      actions={
        <Button icon="back" href={href("learn")}>
          {t.learn.allLessons}
        </Button>
      }
      board={
        <Board
          plan={{ ...attempt.rules.plan, homes: "" }}
          position={shown.position}
          lastMove={shown.plies.at(-1)?.step}
          marks={[
            ...marksOf(shown, kingLines),
            ...guideMarks(attempt, showing),
            ...refusalMarks(attempt.verdict ?? {}),
          ]}
          movable={status === "trying" ? task.side : undefined}
          moves={attempt.view.legal.map(({ from, to }) => ({ from, to }))}
          onMove={({ from, to }) => move(from, to)}
          onRefused={move}
        />
      }
    >
      <div class="lesson stack">
        <div
          class="lesson-steps"
          role="img"
          aria-label={t.learn.step({ number: index + 1, all: course.tasks.length })}
        >
          {course.tasks.map((other, at) => (
            <span
              key={other.words}
              class={at < index || (at === index && solved) ? "done" : at === index ? "current" : ""}
            />
          ))}
        </div>
        <Message
          tone={solved ? "good" : status === "failed" || attempt.verdict ? "danger" : undefined}
          headline={solved ? t.learn.solved({ last: finished }) : t.learn.youPlay({ side: task.side })}
        >
          {wordsOf(attempt).map((words) => (
            <p key={words}>{words}</p>
          ))}
        </Message>
        <ErrorLine error={error} />
        <div class="lesson-buttons">
          <Button
            icon="undo"
            look={status === "failed" ? "primary" : undefined}
            onClick={() => restart(false)}
          >
            {t.app.tryAgain}
          </Button>
          {solved ? (
            <Button look="primary" icon="forward" onClick={onward}>
              {finished ? (following ? t.learn.nextLesson : t.learn.playGame) : t.learn.nextStep}
            </Button>
          ) : (
            <Button icon="bulb" onClick={() => restart(true)}>
              {t.learn.showMe}
            </Button>
          )}
        </div>
      </div>
    </Stage>
  );
}
