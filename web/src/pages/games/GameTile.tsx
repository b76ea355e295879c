import { Diagram } from "../../board/Diagram.tsx";
import type { Side } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import { soloSide } from "../../game/changes.ts";
import { gameHref, nameOf } from "../../game/start.ts";
import { lineOf } from "../../game/table.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/Button.tsx";
import { useAsync } from "../../ui/use-async.ts";

export function pairingOf(game: SavedGame): string {
  const name = (side: Side) => nameOf(game.players[side]) || (soloSide(game) ? t.play.you : t.sides[side]);
  return t.games.pairing(name("attackers"), name("defenders"));
}

async function pictureOf(game: SavedGame) {
  const { plan } = await referee.call("rules", { rules: game.rules });
  const { position } = await referee.call("game", lineOf(game));
  return { plan, position };
}

export function GameTile({ game, onDelete }: { game: SavedGame; onDelete: () => void }) {
  const picture = useAsync(() => pictureOf(game), [game.id, game.revision]).value;
  const round = game.match && t.play.matchGame(game.match.first ? 2 : 1);
  return (
    <li class="game-tile card">
      {picture ? <Diagram {...picture} /> : <span class="diagram" />}
      <div class="game-tile-words">
        <a href={gameHref(game.id)}>{pairingOf(game)}</a>
        <span class="small">{[game.title, round].filter(Boolean).join(" · ")}</span>
        <span class="muted small">{t.games.when(game.updated, game.moves.length)}</span>
        <span class={game.ending ? "badge" : "badge good"}>
          {game.ending ? t.play.result(game.ending.winner) : t.games.unfinished}
        </span>
      </div>
      <Button look="quiet" icon="trash" label={t.games.deleteOne(pairingOf(game))} onClick={onDelete} />
    </li>
  );
}
