// What the person at the board is doing, as opposed to the game itself: moving, looking back, a hint.

import { engine } from "../../core/index.ts";
import { lineOf } from "../../core/protocol.ts";
import { isPerson, soloSide } from "../../game/changes.ts";
import { hintRemark } from "../../game/marks.ts";
import type { Table } from "../../game/table.ts";
import { useMoveFlow } from "../../game/use-move-flow.ts";
import { useWhile } from "../../game/use-viewing.ts";
import { messageOf } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

export function usePlay(table: Table) {
  const { game, view: live } = table.state.value;
  const flow = useMoveFlow(game, live, {
    hasTurn: isPerson(game, live.turn),
    own: soloSide(game),
    whyWait: t.play.computersTurn,
    send: (move) => table.play(move),
  });
  const [hinting, setHinting] = useWhile<boolean>(game.moves.join());

  useAsync(
    async (signal) => {
      if (!hinting) return;
      try {
        flow.remarkOn(hintRemark(await engine.call("hint", lineOf(game), { signal })));
      } catch (error) {
        if (signal.aborted) return;
        flow.remarkOn({ text: messageOf(error), tone: "danger" });
      }
      setHinting(false);
    },
    [hinting],
  );

  return { ...flow, game, hinting, askHint: () => setHinting(true) };
}

export type Play = ReturnType<typeof usePlay>;
