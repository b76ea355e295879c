import { useState } from "preact/hooks";
import { href, navigate } from "../../app/router.ts";
import { opponent, SIDES } from "../../board/types.ts";
import { engine, referee } from "../../core/index.ts";
import { lineOf } from "../../core/protocol.ts";
import { AGREED, soloSide } from "../../game/changes.ts";
import { ShareDialog } from "../../game/ShareDialog.tsx";
import { recordOf } from "../../game/start.ts";
import type { Table } from "../../game/table.ts";
import { Button } from "../../ui/Button.tsx";
import { type Answer, Dialog, Question } from "../../ui/Dialog.tsx";
import { t } from "../../words/index.ts";
import { PlaySettings } from "../settings/PlaySettings.tsx";
import type { Play } from "./use-play.ts";

interface Props {
  table: Table;
  play: Play;
  onClose: () => void;
}

async function offerComputerDraw(table: Table, { game, remarkOn }: Play): Promise<void> {
  const { accepted } = await engine.call("draw", lineOf(game));
  if (table.state.peek().game.moves.join() !== game.moves.join()) return;
  if (accepted) await table.end(AGREED);
  else remarkOn({ text: t.play.drawDeclined });
}

function Resigning({ table, play, onClose }: Props) {
  const solo = soloSide(play.game);
  const answers = (solo ? [solo] : SIDES).map(
    (side): Answer => ({
      label: solo ? t.play.resign : t.play.resignAs({ side }),
      look: "danger",
      act: () => table.end({ winner: opponent(side), reason: "resignation" }),
    }),
  );
  return <Question title={t.play.resign} text={t.play.resignQuestion} answers={answers} onClose={onClose} />;
}

/** Everything about a game that is needed too seldom for a button of its own. */
export function GameMenu(props: Props) {
  const { table, play, onClose } = props;
  const { game, view } = play;
  const [open, setOpen] = useState<"resign" | "draw" | "share">();
  const solo = soloSide(game);
  const setUp = { rules: game.rules, position: view.position, turn: view.turn };

  function offerDraw() {
    if (!solo) return setOpen("draw");
    onClose();
    offerComputerDraw(table, play).catch(table.fail);
  }

  if (open === "resign") return <Resigning {...props} />;
  if (open === "draw") {
    const answers = [{ label: t.play.agreeDraw, act: () => table.end(AGREED) }];
    return (
      <Question title={t.play.offerDraw} text={t.play.drawQuestion} answers={answers} onClose={onClose} />
    );
  }
  if (open === "share") {
    const positionRules = async () => (await referee.call("rules", setUp)).rules;
    return (
      <ShareDialog
        record={recordOf(game)}
        title={game.title}
        positionRules={positionRules}
        shown={play.shown}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t.play.thisGame} onClose={onClose}>
      <div class="menu">
        <Button icon="flag" disabled={Boolean(game.ending)} onClick={() => setOpen("resign")}>
          {t.play.resign}
        </Button>
        <Button icon="draw" disabled={!play.canMove} onClick={offerDraw}>
          {t.play.offerDraw}
        </Button>
        <Button icon="link" onClick={() => setOpen("share")}>
          {t.share.title}
        </Button>
        <Button icon="chart" disabled={game.moves.length === 0} href={href(`review/${game.id}`)}>
          {t.study.reviewThis}
        </Button>
        <Button icon="bulb" href={href(`analysis/${game.id}`)}>
          {t.study.analyseThis}
        </Button>
        <Button icon="pencil" onClick={() => navigate(href("editor", setUp))}>
          {t.play.editPosition}
        </Button>
      </div>
      <PlaySettings />
    </Dialog>
  );
}
