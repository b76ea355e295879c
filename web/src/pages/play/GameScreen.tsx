import { useEffect, useMemo, useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { Board } from "../../board/Board.tsx";
import { opponent, type Side } from "../../board/types.ts";
import { soloSide, undoTarget } from "../../game/changes.ts";
import { timeLeft } from "../../game/clock.ts";
import { MoveEntry } from "../../game/MoveEntry.tsx";
import { MoveList } from "../../game/MoveList.tsx";
import { marksOf, offeredMoves } from "../../game/marks.ts";
import { RepetitionQuestion } from "../../game/RepetitionQuestion.tsx";
import { Seat } from "../../game/Seat.tsx";
import { nameOf } from "../../game/start.ts";
import type { Table } from "../../game/table.ts";
import { useMagnifier } from "../../game/use-magnifier.tsx";
import { RulesButton } from "../../rules/RulesInWords.tsx";
import { games } from "../../store/games.ts";
import { settings } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { GameMenu } from "./GameMenu.tsx";
import { standingOf } from "./match.ts";
import { Status } from "./Status.tsx";
import { type Play, usePlay } from "./use-play.ts";

function PlayerSeat({
  table,
  play,
  side,
  points,
}: {
  table: Table;
  play: Play;
  side: Side;
  points?: number;
}) {
  const { game, view } = play;
  const { running } = table.state.value;
  const { clock } = game;
  return (
    <Seat
      side={side}
      name={nameOf(game.players[side]) || (soloSide(game) ? t.play.you : "")}
      goal={table.rules.goals[side]}
      plies={view.plies}
      toMove={view.turn === side && (play.browsing || !game.ending)}
      points={points}
      clock={
        clock && {
          read: () => timeLeft(clock, side, running, performance.now()),
          running: running?.side === side,
        }
      }
    />
  );
}

export function GameScreen({ table }: { table: Table }) {
  const play = usePlay(table);
  const { game, live, view, canMove, remark, doubtful } = play;
  const [flipped, setFlipped] = useState(false);
  const [menuOpen, setMenuOpen] = useState(false);
  const magnifier = useMagnifier(table.rules.plan.size);
  // The other game of a match may change in another tab.
  const [saves, setSaves] = useState(0);
  useEffect(() => game.match && games.watch(() => setSaves((count) => count + 1)), []);
  const standing = useAsync(() => standingOf(game), [game.ending, saves]).value;
  const coaching = settings.value;
  const moves = useMemo(
    () => (canMove ? offeredMoves(live, coaching) : undefined),
    [live, canMove, coaching],
  );
  const marks = useMemo(
    () => [...marksOf(view, coaching.coachKingLines), ...(remark?.marks ?? [])],
    [view, coaching, remark],
  );

  const own = soloSide(game) ?? table.rules.turn;
  const near = flipped ? opponent(own) : own;
  const seat = (side: Side) => (
    <PlayerSeat table={table} play={play} side={side} points={standing?.points[side]} />
  );
  const canUndo = game.ending !== undefined || undoTarget(game, live.plies) !== undefined;

  return (
    <Stage
      title={game.title}
      subtitle={game.match && t.play.matchGame(game.match.first ? 2 : 1)}
      actions={
        <>
          <RulesButton rules={table.rules} title={game.title} />
          <Button icon="plus" look="primary" href={href("new")}>
            {t.pages.newGame}
          </Button>
        </>
      }
      above={seat(opponent(near))}
      below={seat(near)}
      board={
        <Board
          plan={table.rules.plan}
          position={view.position}
          lastMove={view.plies.at(-1)?.step}
          marks={marks}
          flipped={flipped}
          magnified={magnifier.on}
          movable={canMove ? live.turn : undefined}
          moves={moves}
          onMove={play.onMove}
          onRefused={play.onRefused}
        />
      }
    >
      <Status table={table} play={play} standing={standing} />
      <div class="toolbar">
        <Button icon="undo" repeatable disabled={!canUndo} onClick={() => table.undo()}>
          {t.play.undo}
        </Button>
        <Button
          icon="redo"
          repeatable
          disabled={game.undone.length === 0 || Boolean(game.ending)}
          onClick={() => table.redo()}
        >
          {t.play.redo}
        </Button>
        <Button icon="bulb" disabled={!canMove || play.hinting} onClick={play.askHint}>
          {t.play.hint}
        </Button>
        <Button icon="flip" repeatable onClick={() => setFlipped(!flipped)}>
          {t.play.flip}
        </Button>
        {magnifier.button}
        <Button icon="more" onClick={() => setMenuOpen(true)}>
          {t.play.more}
        </Button>
      </div>
      <MoveList plies={live.plies} shown={play.shown} onShow={play.show}>
        <MoveEntry onEnter={play.submit} />
      </MoveList>
      {menuOpen && <GameMenu table={table} play={play} onClose={() => setMenuOpen(false)} />}
      {doubtful && (
        <RepetitionQuestion move={doubtful} onPlay={(move) => table.play(move)} onClose={play.dropDoubt} />
      )}
    </Stage>
  );
}
