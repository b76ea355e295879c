import { useEffect } from "preact/hooks";
import { href, navigate } from "../../../app/router.ts";
import { type Mark, stepOf } from "../../../board/types.ts";
import type { Puzzle } from "../../../core/study-protocol.ts";
import { nameIn } from "../../../game/filter.ts";
import { MoveEntry } from "../../../game/MoveEntry.tsx";
import { arrowOf } from "../../../game/marks.ts";
import { presetOf } from "../../../rules/choice.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { Message, Stage } from "../../../ui/Stage.tsx";
import { say, t } from "../../../words/index.ts";
import { lineHref } from "../lines.ts";
import { useLineBoard } from "../use-line-board.tsx";
import { noteAid } from "./collection.ts";
import { movesOn, type Solving, useSolving } from "./use-solving.ts";

const noteOn = (puzzle: Puzzle, moves: readonly string[]) => puzzle.notes?.[moves.join(" ")];
const themesOf = ({ themes }: Puzzle): string[] =>
  themes.map((theme) => (t.puzzles.themes as Record<string, string>)[theme] ?? theme);

/** Each hint gives more away: the idea, the piece, the move. */
function hintsFor(
  puzzle: Puzzle,
  { played, rest: [move = ""] }: Solving,
): { words: string; marks: Mark[] }[] {
  const [theme] = themesOf(puzzle);
  const idea =
    noteOn(puzzle, played)?.hint || (played.length === 0 && theme && t.puzzles.hints.theme({ theme }));
  const { from, to } = stepOf(move);
  const ring: Mark = { kind: "ring", square: from, tone: "good" };
  return [
    ...(idea ? [{ words: idea, marks: [] }] : []),
    ...(to ? [{ words: t.puzzles.hints.piece({ square: from }), marks: [ring] }] : []),
    { words: t.puzzles.hints.move({ move }), marks: arrowOf(move, "good", 1.3) },
  ];
}

interface StatusProps {
  puzzle: Puzzle;
  state: Solving;
  /** The solver's, which differs from game to game. */
  goal?: string;
  hint?: string;
}

function Status({ puzzle, state, goal = "", hint }: StatusProps) {
  const { played, rest, trial, helped } = state;
  if (trial?.attempt) {
    const { verdict, line } = trial.attempt;
    return (
      <Message tone="danger" headline={verdict === "slower" ? t.puzzles.slower : t.puzzles.wrong}>
        {line.length > 0 && <p>{t.puzzles.refutation({ move: trial.move, line: line.join(" ") })}</p>}
        <p>{noteOn(puzzle, [...played, trial.move])?.text}</p>
      </Message>
    );
  }
  // The reply comes quickly, so the comment on the move before it stays.
  const said = new Set([played.slice(0, -1), played].map((moves) => noteOn(puzzle, moves)?.text));
  const notes = [...said].map((text) => text && <p key={text}>{text}</p>);
  if (rest.length === 0) {
    return (
      <Message tone="good" headline={t.puzzles.solved}>
        <p>{helped ? t.puzzles.helped : themesOf(puzzle).join(" · ")}</p>
        {notes}
      </Message>
    );
  }
  const task = puzzle.winless ? t.puzzles.authorsTask : t.puzzles.task;
  const opening = puzzle.winless ? t.puzzles.authorsLine : t.puzzles.begin({ goal });
  return (
    <Message headline={task({ side: puzzle.turn, moves: puzzle.moves })}>
      <p>{hint ?? (played.length > 0 ? t.puzzles.onward : opening)}</p>
      {notes}
    </Message>
  );
}

export function Trainer({ puzzle, next }: { puzzle: Puzzle; next?: Puzzle }) {
  const solving = useSolving(puzzle);
  const { state, solved } = solving;
  const hints = hintsFor(puzzle, state);
  const hint = state.trial ? undefined : hints.slice(0, state.hints).at(-1);
  const line = { rules: puzzle.rules, moves: movesOn(state) };
  const title = presetOf(nameIn(puzzle.rules))?.title ?? t.rules.custom;
  const { board, actions, notes, view, rules, isCurrent, enter } = useLineBoard(line, {
    marks: hint?.marks,
    onMove: solved || state.trial ? undefined : solving.attempt,
    side: puzzle.turn,
    bare: true,
    title,
  });
  useEffect(() => solving.advance(isCurrent ? view?.turn : undefined), [state, isCurrent, view]);
  const judging = state.trial && !state.trial.attempt;
  function analyse(): void {
    // The engine there gives the solution away.
    if (!solved) noteAid(puzzle);
    navigate(lineHref("analysis", line));
  }

  return (
    <Stage
      title={t.study.tools.puzzles.title}
      subtitle={`${title} · ${t.puzzles.grades[puzzle.grade]}`}
      actions={
        <>
          <Button icon="back" label={t.puzzles.all} href={href("puzzles")} />
          {actions}
        </>
      }
      board={board}
    >
      <div class="puzzle-status" role="status">
        <Status puzzle={puzzle} state={state} goal={say(rules?.goals[puzzle.turn])} hint={hint?.words} />
      </div>
      {notes}
      <ErrorLine error={solving.error} />
      <div class="toolbar">
        <Button
          icon="bulb"
          disabled={solved || judging || state.hints >= hints.length}
          onClick={solving.hint}
        >
          {t.puzzles.hint}
        </Button>
        <Button
          icon="undo"
          look={state.trial?.attempt ? "primary" : undefined}
          disabled={judging || line.moves.length === 0}
          onClick={solving.retry}
        >
          {t.app.tryAgain}
        </Button>
        <Button icon="zoom" onClick={analyse}>
          {t.study.analyseThis}
        </Button>
        <Button
          icon="forward"
          look={solved ? "primary" : undefined}
          href={href(next ? `puzzles/${next.id}` : "puzzles")}
        >
          {next ? t.puzzles.next : t.puzzles.all}
        </Button>
      </div>
      <div class="note-field">
        <MoveEntry onEnter={enter} />
      </div>
    </Stage>
  );
}
