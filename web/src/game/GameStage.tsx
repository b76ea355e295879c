import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { opponent, type Side } from "../board/types.ts";
import type { RulesView } from "../core/protocol.ts";
import { RulesButton } from "../rules/RulesInWords.tsx";
import { Button } from "../ui/Button.tsx";
import { Stage } from "../ui/Stage.tsx";
import { say, t } from "../words/index.ts";
import { MoveEntry } from "./MoveEntry.tsx";
import { MoveList } from "./MoveList.tsx";
import { marksOf, offeredMoves } from "./marks.ts";
import { RepetitionQuestion } from "./RepetitionQuestion.tsx";
import { type Occupant, Seat } from "./Seat.tsx";
import { useMagnifier } from "./use-magnifier.tsx";
import type { MoveFlow } from "./use-move-flow.ts";

interface Props {
  flow: MoveFlow;
  rules: RulesView;
  title: string;
  subtitle?: string;
  /** Beside the button for the rules. */
  action: ComponentChildren;
  /** The side at the near edge, until the board is flipped. */
  home: Side;
  occupantOf: (side: Side) => Occupant;
  /** A spectator types no moves. */
  watching?: boolean;
  /** The message and the toolbar, which is given the buttons that concern only the view. */
  children: (viewButtons: ComponentChildren) => ComponentChildren;
  /** Under the moves. */
  footer?: ComponentChildren;
}

/** The screen of a game, on this device or online. */
export function GameStage({
  flow,
  rules,
  title,
  subtitle,
  action,
  home,
  occupantOf,
  watching,
  children,
  footer,
}: Props) {
  const { live, view, canMove, coaching, remark, doubtful, onMove, onRefused } = flow;
  const [flipped, setFlipped] = useState(false);
  const magnifier = useMagnifier(rules.plan.size);

  const moves = useMemo(
    () => (canMove ? offeredMoves(live, coaching) : undefined),
    [live, canMove, coaching],
  );
  const marks = useMemo(
    () => [...marksOf(view, coaching.coachKingLines), ...(remark?.marks ?? [])],
    [view, coaching, remark],
  );
  const near = flipped ? opponent(home) : home;
  const seat = (side: Side) => (
    <Seat
      {...occupantOf(side)}
      side={side}
      goal={say(rules.goals[side])}
      plies={view.plies}
      toMove={view.turn === side && !view.outcome}
    />
  );

  return (
    <Stage
      title={title}
      subtitle={subtitle}
      actions={
        <>
          <RulesButton rules={rules} title={title} />
          {action}
        </>
      }
      above={seat(opponent(near))}
      below={seat(near)}
      board={
        <Board
          {...{ marks, flipped, moves, onMove, onRefused }}
          plan={rules.plan}
          position={view.position}
          lastMove={view.plies.at(-1)?.step}
          premover={flow.premover}
          magnified={magnifier.on}
          movable={canMove ? live.turn : undefined}
        />
      }
    >
      {children(
        <>
          <Button icon="flip" repeatable onClick={() => setFlipped(!flipped)}>
            {t.play.flip}
          </Button>
          {magnifier.button}
        </>,
      )}
      <MoveList plies={live.plies} shown={flow.shown} onShow={flow.show}>
        {!watching && <MoveEntry onEnter={flow.submit} />}
      </MoveList>
      {footer}
      {doubtful && <RepetitionQuestion move={doubtful} onPlay={flow.send} onClose={flow.dropDoubt} />}
    </Stage>
  );
}
