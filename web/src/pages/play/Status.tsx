import { href } from "../../app/router.ts";
import type { MatchState, Outcome } from "../../core/protocol.ts";
import { AGREED, branchOf, isOnlyOffered, soloSide } from "../../game/changes.ts";
import { capturesText, kingLinesText, matchText, moveText, resultHeadline } from "../../game/commentary.ts";
import { wordsOf } from "../../game/drawn.ts";
import { nameOf } from "../../game/names.ts";
import { startGame } from "../../game/start.ts";
import type { Table } from "../../game/table.ts";
import { settings } from "../../store/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { Message } from "../../ui/Stage.tsx";
import { say, t } from "../../words/index.ts";
import { playNext } from "./match.ts";
import type { Play } from "./use-play.ts";

interface Props {
  table: Table;
  play: Play;
  match?: MatchState;
}

function Comment({ play }: { play: Play }) {
  const comment = wordsOf(play.game.comments[play.view.plies.length] ?? "");
  return comment ? <p class="comment">{comment}</p> : null;
}

function Ended({ table, play, match, outcome }: Props & { outcome: Outcome }) {
  const { game } = play;
  const halfway = game.match && !game.match.first;
  const own = soloSide(game);
  return (
    <Message tone="gold" headline={resultHeadline(outcome.winner, own, match)}>
      <p>{say(outcome.cause)}</p>
      <Comment play={play} />
      {match && (
        <p>
          <strong>{matchText(match, own, (side) => nameOf(game.players[side]))}</strong>
        </p>
      )}
      <div class="row">
        <Button look="primary" onClick={() => playNext(table)}>
          {halfway ? t.play.returnGame : game.handicap ? t.play.again : t.play.rematch}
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
        view.plies.length > 0
          ? t.play.afterMove({ shown: view.plies.length, moves: game.moves.length })
          : t.play.atStart
      }
    >
      <p>{remark?.text ?? capturesText(view.plies.at(-1))}</p>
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
  if (isOnlyOffered(game)) return t.play.howToMove;
  const lines = settings.value.coachKingLines && kingLinesText(live);
  const last = live.plies.at(-1);
  const earlier = soloSide(game) && canMove && last?.words.length === 0 ? live.plies.at(-2) : undefined;
  const said = [capturesText(earlier ?? last), live.canPass && canMove && t.play.runGoesOn, lines]
    .filter(Boolean)
    .join(" ");
  return said || (last ? moveText(last) : t.play.howToMove);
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
  if (live.outcome) return <Ended {...props} outcome={live.outcome} />;

  const toMove = soloSide(game) ? t.play.yourMove : t.play.toMove({ side: live.turn });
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
