import { useState } from "preact/hooks";
import { href, type Route } from "../../../app/router.ts";
import { engine } from "../../../core/index.ts";
import type { ReviewedMove } from "../../../core/study-protocol.ts";
import { dueAmong, isDue, rescheduled } from "../../../game/drills.ts";
import { MoveEntry } from "../../../game/MoveEntry.tsx";
import { arrowOf } from "../../../game/marks.ts";
import { playSound } from "../../../game/sound.ts";
import { dayText } from "../../../game/start.ts";
import { titleOfRules } from "../../../rules/titles.ts";
import { keptAt, keptHref, useItems } from "../../../store/use-kept.ts";
import { type Drill, drills } from "../../../store/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { Question } from "../../../ui/Dialog.tsx";
import { KeptList } from "../../../ui/KeptList.tsx";
import { ErrorLine, Problem } from "../../../ui/Problem.tsx";
import { Message, Stage } from "../../../ui/Stage.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { say, t } from "../../../words/index.ts";
import { lineHref } from "../lines.ts";
import { reasonMarks } from "../review/reason-marks.ts";
import { useLineBoard } from "../use-line-board.tsx";

/** Only the first answer of a day on which it is due moves a drill on. */
async function note(id: string, solved: boolean): Promise<void> {
  const drill = await drills.get(id);
  if (drill && isDue(drill)) await drills.put(rescheduled(drill, solved));
}

/** Any move that a review would not mark is right. */
async function judge({ id, rules, moves, error }: Drill, move: string): Promise<ReviewedMove> {
  const known = move === error.move ? error : move === error.best && { ...error, move, judgement: null };
  const verdict = known || (await engine.call("reviewMove", { rules, moves: [...moves, move] }));
  playSound(verdict.judgement ? "refused" : "success");
  await note(id, !verdict.judgement);
  return verdict;
}

function Status({ drill, verdict, revealed }: { drill: Drill; verdict?: ReviewedMove; revealed: boolean }) {
  const { move, side, best, reason_message: reason } = drill.error;
  if (verdict?.judgement) {
    return (
      <Message
        tone="danger"
        headline={t.review.verdict({ judgement: verdict.judgement, move: verdict.move })}
      >
        {say(verdict.reason_message)}
      </Message>
    );
  }
  if (verdict)
    return (
      <Message tone="good" headline={t.practice.right}>
        {t.practice.inTheGame({ move })} {say(reason)}
      </Message>
    );
  return (
    <Message headline={t.practice.task({ side })}>
      {t.practice.inTheGame({ move })} {revealed && t.review.better({ move: best })}
    </Message>
  );
}

function Trainer({ drill }: { drill: Drill }) {
  const [tried, setTried] = useState<string>();
  const [revealed, setRevealed] = useState(false);
  const judged = useAsync(async () => (tried ? judge(drill, tried) : undefined), [tried]);
  const verdict = tried && judged.value?.move === tried ? judged.value : undefined;
  const due = dueAmong(useItems(drills) ?? []);
  const next = due[due.findIndex(({ id }) => id === drill.id) + 1];
  const line = { rules: drill.rules, moves: tried ? [...drill.moves, tried] : drill.moves };
  const guides = [
    ...arrowOf(drill.error.move, "danger", 0.6),
    ...arrowOf(revealed ? drill.error.best : undefined, "good", 1.3),
  ];
  const { board, actions, notes, enter } = useLineBoard(line, {
    marks: tried ? (verdict?.judgement ? reasonMarks(verdict) : []) : guides,
    onMove: tried ? undefined : setTried,
  });
  const solved = verdict && !verdict.judgement;
  function reveal(): Promise<void> {
    setTried(undefined);
    setRevealed(true);
    return note(drill.id, false);
  }
  return (
    <Stage
      title={t.study.tools.practice.title}
      subtitle={titleOfRules(drill.rules)}
      actions={actions}
      board={board}
    >
      <div class="puzzle-status" role="status">
        {tried && !verdict ? (
          <Message headline={t.analysis.thinking} />
        ) : (
          <Status {...{ drill, verdict, revealed }} />
        )}
      </div>
      {notes}
      <ErrorLine error={judged.error} />
      <div class="toolbar">
        <Button icon="bulb" disabled={solved} onClick={reveal}>
          {t.learn.showMe}
        </Button>
        <Button icon="undo" disabled={!tried} onClick={() => setTried(undefined)}>
          {t.app.tryAgain}
        </Button>
        <Button icon="zoom" disabled={!solved && !revealed} href={lineHref("analysis", drill)}>
          {t.study.analyseThis}
        </Button>
        <Button
          icon="forward"
          look={solved ? "primary" : undefined}
          href={next ? keptHref("practice", next) : href("practice")}
        >
          {next ? t.puzzles.next : t.practice.finish}
        </Button>
      </div>
      <div class="note-field">
        <MoveEntry onEnter={enter} />
      </div>
    </Stage>
  );
}

function Overview() {
  const all = useItems(drills);
  const [clearing, setClearing] = useState(false);
  if (!all) return null;
  const due = dueAmong(all);
  const [soonest] = all.map((drill) => drill.due).sort();
  const news = due[0]
    ? t.practice.due({ count: due.length })
    : soonest
      ? t.practice.nextDay({ day: dayText(soonest) })
      : t.practice.none;
  return (
    <div class="page narrow">
      <h1>{t.study.tools.practice.title}</h1>
      <p class="card">{news}</p>
      <div class="row">
        {due[0] && (
          <Button look="primary" icon="play" href={keptHref("practice", due[0])}>
            {t.newGame.start}
          </Button>
        )}
        <Button icon="chart" href={href("review")}>
          {t.practice.reviewOne}
        </Button>
      </div>
      <p class="muted">{t.practice.how}</p>
      <KeptList
        heading={t.practice.all}
        folder={drills}
        nameOf={({ rules, error, due: day }) =>
          t.practice.summary({ title: titleOfRules(rules), move: error.move, day: dayText(day) })
        }
        hrefOf={(drill) => keptHref("practice", drill)}
      />
      {all.length > 1 && (
        <Button look="danger" icon="trash" onClick={() => setClearing(true)}>
          {t.practice.clear}
        </Button>
      )}
      {clearing && (
        <Question
          title={t.practice.clear}
          text={t.practice.clearQuestion}
          answers={[
            { label: t.games.delete, look: "danger", act: () => drills.remove(...all.map(({ id }) => id)) },
          ]}
          onClose={() => setClearing(false)}
        />
      )}
    </div>
  );
}

export function PracticePage({ route }: { route: Route }) {
  const { value: drill, error, pending } = useAsync(() => keptAt(drills, route), [route]);
  if (pending) return null;
  if (error) return <Problem title={t.app.pageFailed} error={error} />;
  return drill ? <Trainer key={drill.id} drill={drill} /> : <Overview />;
}
