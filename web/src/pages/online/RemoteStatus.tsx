import { opponent } from "../../board/types.ts";
import type { Ending } from "../../core/protocol.ts";
import { onlineGameHref, reviewHref } from "../../online/links.ts";
import type { MatchState } from "../../online/protocol.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/Button.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { Message } from "../../ui/Stage.tsx";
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

function matchLine({ state, own }: RemotePlay, match: MatchState): string {
  if (!match.result) return state.next ? t.play.matchHalfway : "";
  const score = Object.values(match.wins).sort((a, b) => b - a);
  if (match.result === "tie") return t.play.matchTied(score);
  const winner = match.result === own ? "" : t.online.playerOf(match.result, state[match.result]?.name ?? "");
  return t.play.matchWon(winner, score, match.decided_by_tie_break);
}

function Ended({ play, ending }: { play: RemotePlay; ending: Ending }) {
  const { remote, state, own, live } = play;
  const canOfferRematch = own && !state.next && !state.tournament && !state.offer;
  const won = !state.match || state.match.result === own ? t.play.youWin : t.play.youWinGameOnly;
  return (
    <Message tone="gold" headline={ending.winner === own ? won : t.play.result(ending.winner)}>
      <p>
        {live.outcome?.text ?? t.online.because[ending.reason] ?? t.play.because(ending)}{" "}
        {state.match && <strong>{matchLine(play, state.match)}</strong>}
      </p>
      <OpenOffer play={play} />
      <div class="row">
        {state.next && (
          <Button look="primary" icon="flip" href={onlineGameHref(state.next)}>
            {own && state.match?.game === 1 ? t.play.returnGame : t.online.nextGame}
          </Button>
        )}
        {canOfferRematch && (
          <Button look="primary" icon="flip" onClick={() => orSayWhy(remote.offer("rematch"))}>
            {t.online.rematch}
          </Button>
        )}
        {state.ply > 0 && <Button href={reviewHref(state)}>{t.online.review}</Button>}
      </div>
    </Message>
  );
}

function headlineOf({ state, own, live }: RemotePlay): string {
  if (!own) return t.play.toMove(live.turn);
  return live.turn === own ? t.play.yourMove : t.online.waitingFor(state[opponent(own)]?.name ?? "");
}

function observation({ state, live, own, canMove }: RemotePlay, tooLate: boolean): string {
  const last = live.plies.at(-1);
  const said = [
    last ? last.words.join(" ") || t.play.lastMove(last) : canMove && t.play.howToMove,
    live.canPass && canMove && t.play.runGoesOn,
    state.clock && !state.clock_running && t.online.clocksWait,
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
      <Message headline={play.shown > 0 ? t.play.afterMove(play.shown, game.moves.length) : t.play.atStart}>
        <div class="row">
          <Button onClick={() => play.show(game.moves.length)}>{t.play.backToGame}</Button>
        </div>
        <OpenOffer play={play} />
      </Message>
    );
  }
  if (game.ending) return <Ended play={play} ending={game.ending} />;
  return (
    <Message tone={remark?.tone} headline={headlineOf(play)}>
      <p>{remark?.text ?? observation(play, tooLate)}</p>
      <OpenOffer play={play} />
      {play.canMove && live.canPass && (
        <div class="row">
          <Button onClick={() => play.send("pass")}>{t.play.endRun}</Button>
        </div>
      )}
    </Message>
  );
}
