import { href } from "../../app/router.ts";
import { Diagram } from "../../board/Diagram.tsx";
import type { Side } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import { lineOf } from "../../core/protocol.ts";
import { reviewing } from "../../game/many.ts";
import { seatName } from "../../game/names.ts";
import { reviewId } from "../../game/reviews.ts";
import { dayOf, dayText, gameHref, localDate, recordOf } from "../../game/start.ts";
import { remarkOnGame, titleOfGame } from "../../rules/titles.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { reviews } from "../../store/work.ts";
import { Button } from "../../ui/Button.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

export function pairingOf(game: SavedGame): string {
  const name = (side: Side) => seatName(game.players, side) || t.sides[side];
  return t.core.study.pairing({ attackers: name("attackers"), defenders: name("defenders") });
}

/** An import without a day has that of its arrival. */
export const whenOf = (game: SavedGame): string =>
  t.games.when({ day: dayText(dayOf(game) || localDate(game.updated)), moves: game.moves.length });

async function pictureOf(game: SavedGame) {
  const { plan } = await referee.call("rules", { rules: game.rules });
  const { position } = await referee.call("game", lineOf(game));
  return { plan, position };
}

interface Props {
  game: SavedGame;
  ticked: boolean;
  onTick: (on: boolean) => void;
  onDelete: () => void;
}

export function GameTile({ game, ticked, onTick, onDelete }: Props) {
  const picture = useAsync(() => pictureOf(game), [game.id, game.revision]).value;
  const kept = useAsync(
    () => reviews.get(reviewId(recordOf(game))),
    [game.revision, reviewing.value?.done],
  ).value;
  return (
    <li class="game-tile card">
      {picture ? <Diagram {...picture} /> : <span class="diagram" />}
      <div class="game-tile-words">
        <a href={gameHref(game.id)}>{pairingOf(game)}</a>
        <span class="small">{[titleOfGame(game), remarkOnGame(game)].filter(Boolean).join(" · ")}</span>
        <span class="muted small">{whenOf(game)}</span>
        <span class="row">
          <span class={game.ending ? "badge" : "badge good"}>
            {game.ending ? t.play.result({ winner: game.ending.winner }) : t.games.unfinished}
          </span>
          {kept?.review.complete && (
            <a class="small game-review" href={href(`review/${game.id}`)}>
              {t.games.reviewed}
            </a>
          )}
        </span>
      </div>
      <label class="game-tick">
        <input
          type="checkbox"
          aria-label={t.games.selectOne({ name: `${pairingOf(game)}, ${whenOf(game)}` })}
          checked={ticked}
          onChange={(event) => onTick(event.currentTarget.checked)}
        />
      </label>
      <Button
        look="quiet"
        icon="trash"
        label={t.games.deleteOne({ name: pairingOf(game) })}
        onClick={onDelete}
      />
    </li>
  );
}
