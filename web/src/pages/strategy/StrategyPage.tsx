import "../learn/learn.css";
import { useEffect, useState } from "preact/hooks";
import { href, navigate, type Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import type { Mark } from "../../board/types.ts";
import { engine, referee } from "../../core/index.ts";
import { hintRemark } from "../../game/marks.ts";
import { playSound } from "../../game/sound.ts";
import { useWhile } from "../../game/use-viewing.ts";
import { presetOf } from "../../rules/choice.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorLine, Problem } from "../../ui/Problem.tsx";
import { Message, Stage } from "../../ui/Stage.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { say, t } from "../../words/index.ts";
import { markDone } from "../learn/progress.ts";
import { useLineBoard } from "../study/use-line-board.tsx";
import { type Exercise, PLANS, type Plan, PRESET, progressName } from "./plans.ts";
import { hintIn, movesLeft, replyIn, rulesFor, standingOf } from "./sparring.ts";

const REPLY_PACE_MS = 500;

interface Props {
  plan: Plan;
  exercise: Exercise;
  rules: string;
  onNext: () => void;
}

function Sparring({ plan, exercise, rules, onNext }: Props) {
  const [moves, setMoves] = useHistoryState<string[]>(`moves ${exercise.words}`, []);
  const [round, setRound] = useState(1);
  const line = { rules, moves };
  const view = useAsync(() => referee.call("game", line), [moves]);
  const shown = view.pending ? undefined : view.value;
  const standing = shown && standingOf(exercise, shown);
  const [hinting, setHinting] = useWhile<boolean>(moves.join());
  const hint = useAsync(
    async (signal) =>
      hinting && shown ? hintRemark(await hintIn(engine, exercise, line, shown, signal)) : undefined,
    [hinting],
  );
  const remark = hinting && !hint.pending ? hint.value : undefined;
  const reply = useAsync(
    async (signal) => {
      if (standing !== "engine") return;
      const [move] = await Promise.all([
        replyIn(engine, line, round, signal),
        new Promise((resolve) => setTimeout(resolve, REPLY_PACE_MS)),
      ]);
      if (!signal.aborted) play(move);
    },
    [shown],
  );
  function play(move: string): void {
    playSound("move");
    setMoves([...moves, move]);
  }

  const isLast = exercise === plan.exercises.at(-1);
  useEffect(() => {
    if (standing !== "solved") return;
    playSound("success");
    if (isLast) markDone(progressName(plan));
  }, [standing]);

  const { aim, side } = exercise;
  const stars =
    aim.kind === "hold"
      ? aim.squares.map((square): Mark => ({ kind: "target", square, note: t.learn.star }))
      : [];
  const title = presetOf(PRESET)?.title;
  const { board, actions, notes } = useLineBoard(line, {
    marks: [...stars, ...(remark?.marks ?? [])],
    onMove: standing === "learner" ? play : undefined,
    side,
    bare: true,
    title,
  });
  const { ask, done } = t.strategy.exercises[exercise.words];
  const left = view.value ? movesLeft(exercise, view.value) : exercise.moves;
  const ending = say(shown?.outcome?.cause);
  const status = {
    solved: (
      <Message tone="good" headline={t.learn.solved({ last: isLast })}>
        {ending} {done}
      </Message>
    ),
    failed: (
      <Message tone="danger" headline={t.strategy.failed}>
        {ending || t.strategy.outOfMoves} {ask}
      </Message>
    ),
    engine: <Message headline={t.play.thinking}>{ask}</Message>,
    learner: (
      <Message tone={remark?.tone} headline={t.strategy.task({ side, moves: left })}>
        {remark?.text ?? (hinting ? t.play.findingHint : ask)}
      </Message>
    ),
  };
  function takeBack(count: number): void {
    setRound(round + 1);
    setMoves(moves.slice(0, count));
  }
  return (
    <Stage
      title={t.strategy.lessons[plan.id].title}
      subtitle={`${title} · ${t.learn.step({ number: plan.exercises.indexOf(exercise) + 1, all: plan.exercises.length })}`}
      actions={
        <>
          <Button icon="back" label={t.learn.allLessons} href={href("learn")} />
          {actions}
        </>
      }
      board={board}
    >
      <div class="sparring" role="status">
        {status[standing ?? "learner"]}
      </div>
      {notes}
      <ErrorLine error={reply.error ?? hint.error} />
      <div class="toolbar">
        <Button
          icon="undo"
          repeatable
          disabled={moves.length === 0}
          onClick={() => takeBack(2 * Math.floor((moves.length - 1) / 2))}
        >
          {t.play.undo}
        </Button>
        <Button
          icon="first"
          look={standing === "failed" ? "primary" : undefined}
          disabled={moves.length === 0}
          onClick={() => takeBack(0)}
        >
          {t.app.tryAgain}
        </Button>
        <Button icon="bulb" disabled={standing !== "learner"} onClick={() => setHinting(true)}>
          {t.play.hint}
        </Button>
        <Button icon="forward" look={standing === "solved" ? "primary" : undefined} onClick={onNext}>
          {isLast ? t.learn.nextLesson : t.learn.nextStep}
        </Button>
      </div>
    </Stage>
  );
}

function Lesson({ plan }: { plan: Plan }) {
  const [step, setStep] = useHistoryState("step", 0);
  const { value, error } = useAsync(async () => {
    const exercise = plan.exercises[step];
    return exercise && { exercise, rules: await rulesFor(referee, exercise) };
  }, [step]);
  const following = PLANS[PLANS.indexOf(plan) + 1];
  const onNext = () =>
    step + 1 < plan.exercises.length
      ? setStep(step + 1)
      : navigate(href(following ? `strategy/${following.id}` : "learn"));
  if (error) return <Problem title={t.app.pageFailed} error={error} />;
  return value ? <Sparring key={value.exercise.words} {...value} plan={plan} onNext={onNext} /> : null;
}

export function StrategyPage({ route }: { route: Route }) {
  const plan = PLANS.find(({ id }) => id === route.path[0]);
  return plan ? <Lesson key={plan.id} plan={plan} /> : <Problem title={t.app.notFound} />;
}
