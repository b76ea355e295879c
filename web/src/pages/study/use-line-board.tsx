import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import type { Drawing } from "../../board/drawing.ts";
import type { Mark, Side } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import type { Line, RulesView, Verdict } from "../../core/protocol.ts";
import { spokenMove } from "../../game/commentary.ts";
import { marksOf, refusalMarks } from "../../game/marks.ts";
import { useMagnifier } from "../../game/use-magnifier.tsx";
import { RulesButton } from "../../rules/RulesInWords.tsx";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { say, t } from "../../words/index.ts";

const PASS = "pass";

export const keyOf = ({ rules, moves }: Line): string => `${rules} ${moves.join()}`;

async function pictureOf(line: Line, resolved: Promise<RulesView>, bare?: boolean) {
  const [rules, view] = await Promise.all([resolved, referee.call("game", line)]);
  return { key: keyOf(line), rules, plan: bare ? { ...rules.plan, homes: "" } : rules.plan, view };
}

interface Options {
  marks?: readonly Mark[];
  /** Lets the side to move play. It is given legal moves only. */
  onMove?: (move: string) => void;
  /** The only side that may be played, if not both. */
  side?: Side;
  /** For a position that did not come from the usual start. */
  bare?: boolean;
  /** The name of the rules, where their string does not tell it. */
  title?: string;
  drawing?: Drawing;
}

/** A board at the end of a line of moves, with the buttons and the messages that go with it. */
export function useLineBoard(line: Line, { marks = [], onMove, side, bare, title, drawing }: Options) {
  const key = keyOf(line);
  const rules = useMemo(() => referee.call("rules", { rules: line.rules }), [line.rules]);
  const { value: picture, error } = useAsync(() => pictureOf(line, rules, bare), [key]);
  const [verdict, setVerdict] = useState<Verdict>({});
  const [flipped, setFlipped] = useState(false);
  const magnifier = useMagnifier(picture?.plan.size ?? 1);
  useEffect(() => setVerdict((before) => (before.refusal ? {} : before)), [key]);
  const isCurrent = picture?.key === key;
  const view = picture?.view;
  const canMove = Boolean(onMove) && isCurrent && !view?.outcome && (!side || side === view?.turn);
  useEffect(() => {
    const ply = view?.plies.at(-1);
    if (ply) announce([spokenMove(ply), say(view?.outcome?.cause)].join(" "));
  }, [view]);

  async function enter(text: string): Promise<boolean> {
    if (!canMove) return false;
    const answer = await referee.call("judge", { ...line, move: text });
    setVerdict(answer);
    if (answer.move) onMove?.(answer.move);
    return Boolean(answer.move);
  }

  return {
    /** Lags a moment behind the line. */
    view,
    rules: picture?.rules,
    isCurrent,
    enter,
    board: picture && view && (
      <Board
        plan={picture.plan}
        position={view.position}
        lastMove={view.plies.at(-1)?.step}
        marks={[...marksOf(view, false), ...(isCurrent ? marks : []), ...refusalMarks(verdict)]}
        flipped={flipped}
        drawing={drawing}
        magnified={magnifier.on}
        movable={canMove ? view.turn : undefined}
        moves={view.legal.map(({ from, to }) => ({ from, to }))}
        onMove={({ from, to }) => onMove?.(`${from}-${to}`)}
        onRefused={(from, to) => to && enter(`${from}-${to}`)}
      />
    ),
    actions: (
      <>
        {picture && <RulesButton rules={picture.rules} title={title ?? titleOfRules(line.rules)} compact />}
        {magnifier.button}
        <Button icon="flip" repeatable label={t.play.flip} onClick={() => setFlipped(!flipped)} />
      </>
    ),
    notes: (
      <>
        <ErrorLine error={error ?? say(verdict.refusal)} />
        {canMove && view?.canPass && <Button onClick={() => onMove?.(PASS)}>{t.play.endRun}</Button>}
      </>
    ),
  };
}
