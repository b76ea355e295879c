import { href } from "../../app/router.ts";
import { opponent } from "../../board/types.ts";
import type { Outcome } from "../../core/protocol.ts";
import { capturesText, matchText, moveText, resultHeadline } from "../../game/commentary.ts";
import { changeText } from "../../online/GameRow.tsx";
import { onlineGameHref, reviewHref, tournamentHref } from "../../online/links.ts";
import { nameOfOccupant } from "../../online/PlayerName.tsx";
import { isLive } from "../../online/terms.ts";
import { Button } from "../../ui/Button.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { Message } from "../../ui/Stage.tsx";
import { say, t } from "../../words/index.ts";
import type { RemotePlay } from "./use-remote-play.ts";

function OpenOffer({ play: { remote, state, own } }: { play: RemotePlay }) {
  const { offer } = state;
  if (!offer || !own) return null;
  const mine = offer.by === own;
  return (
    <div class="row offer">
      <strong>{(mine ? t.online.offered : t.online.offers)[offer.kind]}</strong>
      {!mine && (
        <Button look="primary" onClick={() => orSayWhy(remote.accept(offer.kind))}>
          {t.online.accept}
        </Button>
      )}
      <Button onClick={() => orSayWhy(remote.decline())}>{mine ? t.app.cancel : t.online.decline}</Button>
    </div>
  );
}

function NewRating({ play: { state, own } }: { play: RemotePlay }) {
  const { rating, rating_change: change } = (own && state[own]?.account) ?? {};
  if (typeof rating !== "number" || typeof change !== "number") return null;
  return <p>{t.lobby.newRating({ rating: String(rating + change), change: changeText(change) })}</p>;
}

function Aborted() {
  return (
    <Message headline={t.lobby.aborted}>
      <p>{t.lobby.abortedDetail}</p>
      <div class="row">
        <Button look="primary" href={href("lobby")}>
          {t.lobby.find}
        </Button>
      </div>
    </Message>
  );
}

function Ruled({ play: { state, own } }: { play: RemotePlay }) {
  const { winner, ruling, tournament } = state;
  const match = state.match?.result ? state.match : null;
  return (
    <Message tone="gold" headline={winner ? resultHeadline(winner, own, state.match) : t.tournament.void}>
      <p>
        {t.tournament.ruling({ kind: ruling === "forfeit" && !winner ? "nobody" : (ruling ?? "") })}{" "}
        {match && winner && <strong>{matchText(match, own, (side) => nameOfOccupant(state[side]))}</strong>}
      </p>
      <div class="row">
        {tournament && (
          <Button look="primary" icon="people" href={tournamentHref(tournament)}>
            {t.tournament.back}
          </Button>
        )}
        {state.ply > 0 && (
          <Button href={reviewHref({ ...state, winner: null, reason: null })}>{t.play.review}</Button>
        )}
      </div>
    </Message>
  );
}

/** Why no clock is running, if that needs saying. */
function aboutTime({ remote, state, isAbortable }: RemotePlay): string | false {
  const mover = state[state.turn];
  const away = mover?.account?.away_ms;
  const time = remote.absentAt();
  if (away) return t.lobby.away({ name: mover.name, time: Date.now() + away });
  if (time && isAbortable) return t.lobby.firstMoveBy({ time, live: isLive(state.clock) });
  if (time && state.tournament) return t.tournament.moveBy({ time });
  if (state.tournament && isLive(state.clock) && !state.clock_running && state.ply > 1)
    return t.tournament.resumed;
  return Boolean(state.clock) && !state.clock_running && t.online.clocksWait;
}

function Ended({ play, outcome }: { play: RemotePlay; outcome: Outcome }) {
  const { remote, state, own } = play;
  // A forfeit ends a match with no return game.
  const match = state.match?.result || state.next ? state.match : null;
  const canOfferRematch = own && !state.next && !state.tournament && !state.offer;
  return (
    <Message tone="gold" headline={resultHeadline(outcome.winner, own, state.match)}>
      <p>
        {say(outcome.cause)}{" "}
        {match && <strong>{matchText(match, own, (side) => nameOfOccupant(state[side]))}</strong>}
      </p>
      <NewRating play={play} />
      {own && state.listed && state.next && state.match?.game === 1 && isLive(state.clock) && (
        <p>{t.lobby.returnSoon}</p>
      )}
      <OpenOffer play={play} />
      <div class="row">
        {state.next && (
          <Button look="primary" icon="flip" href={onlineGameHref(state.next)}>
            {own && state.match?.game === 1 ? t.play.returnGame : t.online.nextGame}
          </Button>
        )}
        {state.tournament && !state.next && (
          <Button look="primary" icon="people" href={tournamentHref(state.tournament)}>
            {t.tournament.back}
          </Button>
        )}
        {canOfferRematch && (
          <Button look="primary" icon="flip" onClick={() => orSayWhy(remote.offer("rematch"))}>
            {t.online.rematch}
          </Button>
        )}
        {state.ply > 0 && <Button href={reviewHref(state)}>{t.play.review}</Button>}
      </div>
    </Message>
  );
}

function headlineOf({ state, own, live }: RemotePlay): string {
  if (!own) return t.play.toMove({ side: live.turn });
  if (live.turn === own) return t.play.yourMove;
  const name = state[opponent(own)]?.name;
  return name ? t.online.waitingFor({ name }) : t.online.waiting;
}

function observation(play: RemotePlay, tooLate: boolean): string {
  const { live, own, canMove } = play;
  const last = live.plies.at(-1);
  const said = [
    last ? capturesText(last) || moveText(last) : canMove && t.play.howToMove,
    live.canPass && canMove && t.play.runGoesOn,
    aboutTime(play),
    !own && (tooLate ? t.online.seatTaken : t.online.watching),
  ];
  return said.filter(Boolean).join(" ");
}

export function RemoteStatus({ play, tooLate }: { play: RemotePlay; tooLate: boolean }) {
  const { remote, game, live, remark } = play;
  if (remote.delay.value) {
    return (
      <Message tone="danger" headline={t.online.notStored}>
        <p role="alert">
          {remote.delay.value} {t.online.stillSending}
        </p>
      </Message>
    );
  }
  if (play.browsing) {
    return (
      <Message
        headline={
          play.shown > 0 ? t.play.afterMove({ shown: play.shown, moves: game.moves.length }) : t.play.atStart
        }
      >
        <div class="row">
          <Button onClick={() => play.show(game.moves.length)}>{t.play.backToGame}</Button>
        </div>
        <OpenOffer play={play} />
      </Message>
    );
  }
  if (play.state.ruling) return <Ruled play={play} />;
  if (play.state.stage === "aborted") return <Aborted />;
  if (live.outcome) return <Ended play={play} outcome={live.outcome} />;
  return (
    <Message tone={remark?.tone} headline={headlineOf(play)}>
      <OpenOffer play={play} />
      <p>{remark?.text ?? observation(play, tooLate)}</p>
      {play.canMove && live.canPass && (
        <div class="row">
          <Button onClick={() => play.send("pass")}>{t.play.endRun}</Button>
        </div>
      )}
    </Message>
  );
}
