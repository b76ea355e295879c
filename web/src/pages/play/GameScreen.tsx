import { useEffect, useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { isPerson, soloSide } from "../../game/changes.ts";
import { timeLeft } from "../../game/clock.ts";
import { GameStage } from "../../game/GameStage.tsx";
import { matchedSeat } from "../../game/matching.ts";
import { seatName } from "../../game/names.ts";
import type { Table } from "../../game/table.ts";
import { remarkOnGame, titleOfGame } from "../../rules/titles.ts";
import { games } from "../../store/games.ts";
import { Button } from "../../ui/Button.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { GameMenu } from "./GameMenu.tsx";
import { matchOf } from "./match.ts";
import { Status } from "./Status.tsx";
import { usePlay } from "./use-play.ts";

export function GameScreen({ table }: { table: Table }) {
  const play = usePlay(table);
  const { game, live, canMove } = play;
  const { clock } = game;
  const { running } = table.state.value;
  const [menuOpen, setMenuOpen] = useState(false);
  // The other game of a match may change in another tab.
  const [saves, setSaves] = useState(0);
  useEffect(() => game.match && games.watch(() => setSaves((count) => count + 1)), []);
  const match = useAsync(() => matchOf(game), [game.ending?.winner, saves]).value;
  const canUndo = game.ending !== undefined || live.plies.some(({ side }) => isPerson(game, side));

  return (
    <GameStage
      flow={play}
      rules={table.rules}
      title={titleOfGame(game)}
      subtitle={[remarkOnGame(game), matchedSeat(game) && t.play.matched].filter(Boolean).join(" · ")}
      action={
        <Button icon="plus" look="primary" href={href("new")}>
          {t.pages.newGame}
        </Button>
      }
      home={soloSide(game) ?? table.rules.turn}
      occupantOf={(side) => ({
        name: seatName(game.players, side),
        points: match?.wins[side],
        clock: clock && { read: () => timeLeft(clock, side, running), running: running?.side === side },
      })}
      footer={menuOpen && <GameMenu table={table} play={play} onClose={() => setMenuOpen(false)} />}
    >
      {(viewButtons) => (
        <>
          <Status table={table} play={play} match={match} />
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
            {viewButtons}
            <Button icon="more" onClick={() => setMenuOpen(true)}>
              {t.play.more}
            </Button>
          </div>
        </>
      )}
    </GameStage>
  );
}
