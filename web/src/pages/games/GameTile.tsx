import { Diagram } from "../../board/Diagram.tsx";
import type { Side } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import { lineOf } from "../../core/protocol.ts";
import { soloSide } from "../../game/changes.ts";
import { gameHref, nameOf } from "../../game/start.ts";
import { titleOfGame } from "../../rules/titles.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { Button } from "../../ui/Button.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

export function pairingOf(game: SavedGame): string {
  const name = (side: Side) => nameOf(game.players[side]) || (soloSide(game) ? t.play.you : t.sides[side]);
  return t.core.study.pairing({ attackers: name("attackers"), defenders: name("defenders") });
}

async function pictureOf(game: SavedGame) {
  const { plan } = await referee.call("rules", { rules: game.rules });
  const { position } = await referee.call("game", lineOf(game));
  return { plan, position };
}

export function GameTile({ game, onDelete }: { game: SavedGame; onDelete: () => void }) {
  const picture = useAsync(() => pictureOf(game), [game.id, game.revision]).value;
  const round = game.match && t.play.matchGame({ number: game.match.first ? 2 : 1 });
  return (
    <li class="game-tile card">
      {picture ? <Diagram {...picture} /> : <span class="diagram" />}
      <div class="game-tile-words">
        <a href={gameHref(game.id)}>{pairingOf(game)}</a>
        <span class="small">{[titleOfGame(game), round].filter(Boolean).join(" · ")}</span>
        <span class="muted small">{t.games.when({ time: game.updated, moves: game.moves.length })}</span>
        <span class={game.ending ? "badge" : "badge good"}>
          {game.ending ? t.play.result({ winner: game.ending.winner }) : t.games.unfinished}
        </span>
      </div>
      <Button
        look="quiet"
        icon="trash"
        label={t.games.deleteOne({ name: pairingOf(game) })}
        onClick={onDelete}
      />
    </li>
  );
}
