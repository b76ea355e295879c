import { href } from "../../app/router.ts";
import type { Ending } from "../../core/protocol.ts";
import { AGREED, branchOf, soloSide } from "../../game/changes.ts";
import { nameOf, startGame } from "../../game/start.ts";
import type { Table } from "../../game/table.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { Message } from "../../ui/Stage.tsx";
import { playNext, type Standing } from "./match.ts";
import type { Play } from "./use-play.ts";

interface Props {
  table: Table;
  play: Play;
  standing?: Standing;
}

function Comment({ play }: { play: Play }) {
  const comment = play.game.comments[play.view.plies.length];
  return comment ? <p class="comment">{comment}</p> : null;
}

function matchLine(game: SavedGame, { finished, winner, byTieBreak, points }: Standing): string {
  if (!finished) return game.match?.first ? t.play.matchUnfinished : t.play.matchHalfway;
  const score = Object.values(points).sort((a, b) => b - a);
  if (!winner) return t.play.matchTied(score);
  return t.play.matchWon(nameOf(game.players[winner]), score, byTieBreak);
}

function Ended({ table, play, standing, ending }: Props & { ending: Ending }) {
  const { game, live } = play;
  const halfway = game.match && !game.match.first;
  const own = soloSide(game);
  const won =
    !game.match || (standing?.finished && standing.winner === own) ? t.play.youWin : t.play.youWinGameOnly;
  return (
    <Message tone="gold" headline={ending.winner === own ? won : t.play.result(ending.winner)}>
      <p>{live.outcome?.text ?? t.play.because(ending)}</p>
      <Comment play={play} />
      {standing && (
        <p>
          <strong>{matchLine(game, standing)}</strong>
        </p>
      )}
      <div class="row">
        <Button look="primary" onClick={() => playNext(table)}>
          {halfway ? t.play.returnGame : t.play.rematch}
        </Button>
        {game.moves.length > 0 && <Button href={href(`review/${game.id}`)}>{t.play.review}</Button>}
      </div>
    </Message>
  );
}

function LookingBack({ play }: Props) {
  const { view, game, remark } = play;
  return (
    <Message
      headline={
        view.plies.length > 0 ? t.play.afterMove(view.plies.length, game.moves.length) : t.play.atStart
      }
    >
      <p>{remark?.text ?? view.plies.at(-1)?.words.join(" ")}</p>
      <Comment play={play} />
      <div class="row">
        <Button onClick={() => play.show(game.moves.length)}>{t.play.backToGame}</Button>
        <Button onClick={() => startGame(branchOf(game, view.plies.length))}>{t.play.playFromHere}</Button>
      </div>
    </Message>
  );
}

/** The plainest useful thing to say about the position. */
function observation({ game, live, canMove, hinting }: Play): string {
  if (hinting) return t.play.findingHint;
  const lines =
    settings.value.coachKingLines && live.kingLines.length > 0 ? t.play.kingLines(live.kingLines) : "";
  const last = live.plies.at(-1);
  const earlier = soloSide(game) && canMove && last?.words.length === 0 ? live.plies.at(-2) : undefined;
  const said = [(earlier ?? last)?.words.join(" "), live.canPass && canMove && t.play.runGoesOn, lines]
    .filter(Boolean)
    .join(" ");
  return said || (last ? t.play.lastMove(last) : t.play.howToMove);
}

export function Status(props: Props) {
  const { table, play } = props;
  const { game, live, remark, canMove } = play;
  if (table.failure.value) {
    return (
      <Message tone="danger">
        <ErrorLine error={table.failure.value} />
        <Button onClick={() => table.retry()}>{t.app.tryAgain}</Button>
      </Message>
    );
  }
  if (play.browsing) return <LookingBack {...props} />;
  if (game.ending) return <Ended {...props} ending={game.ending} />;

  const toMove = soloSide(game) ? t.play.yourMove : t.play.toMove(live.turn);
  return (
    <Message tone={remark?.tone} headline={canMove ? toMove : t.play.thinking}>
      <p>
        {remark?.text ?? observation(play)}{" "}
        {!remark && !play.hinting && game.revision === 0 && <a href={href("learn")}>{t.play.newcomer}</a>}
      </p>
      <Comment play={play} />
      {table.drawOfferedAt.value === game.moves.join() && (
        <div class="row apart" role="status">
          {t.play.drawOffered}
          <Button onClick={() => table.end(AGREED)}>{t.play.acceptDraw}</Button>
        </div>
      )}
      {canMove && live.canPass && (
        <div class="row">
          <Button onClick={() => table.play("pass")}>{t.play.endRun}</Button>
        </div>
      )}
    </Message>
  );
}
