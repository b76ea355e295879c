import { useState } from "preact/hooks";
import { navigate } from "../../../app/router.ts";
import type { GameResult } from "../../../core/tournament-protocol.ts";
import { post } from "../../../online/api.ts";
import { onlineGameHref } from "../../../online/links.ts";
import type { Begun } from "../../../online/protocol.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { orSayWhy } from "../../../ui/notices.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { t } from "../../../words/index.ts";
import { isMine, type Numbered, namesOf, resultText, verdictOf } from "../results.ts";
import type { Cup } from "../use-tournament.ts";
import { ResultForm } from "./ResultForm.tsx";

/** Enters these results, and so also clears the pairing's reports. */
export function enterResults(cup: Cup, { number }: Numbered, results: GameResult[]): Promise<void> {
  const [first, second] = results.map((result) => verdictOf(result, result.moves));
  return cup.change(`pairings/${number}/result`, { first, return: second, version: cup.state.version });
}

export function PlayButton({ cup, pairing }: { cup: Cup; pairing: Numbered }) {
  async function play() {
    const { game } = await post<Begun>(
      `tournaments/${cup.state.id}/pairings/${pairing.number}/play`,
      {},
      cup.me?.token,
    );
    navigate(onlineGameHref(game));
  }
  return (
    <Button look="primary" icon="play" onClick={() => orSayWhy(play())}>
      {t.tournament.play}
    </Button>
  );
}

interface Props {
  cup: Cup;
  pairing: Numbered;
  onClose: () => void;
}

function Games({ cup, pairing }: Omit<Props, "onClose">) {
  return (
    <ul class="pairing-games">
      {pairing.games.map((game, leg) => {
        const result = game.id && !game.source ? t.tournament.underWay : resultText(cup, pairing, leg, game);
        const text = t.tournament.game({ number: leg + 1, result, source: game.source ?? "" });
        return <li key={text}>{game.id ? <a href={onlineGameHref(game.id)}>{text}</a> : text}</li>;
      })}
    </ul>
  );
}

function Reports({ cup, pairing, onClose }: Props) {
  const [failure, setFailure] = useState<unknown>();
  const enter = (results: GameResult[]) => enterResults(cup, pairing, results).then(onClose, setFailure);
  const textOf = (results: GameResult[]) =>
    results
      .map(
        (result, leg) =>
          resultText(cup, pairing, leg, result) +
          (result.moves ? ` (${t.tournament.moveCount({ moves: result.moves })})` : ""),
      )
      .join(" · ");
  return (
    <div class="stack reports">
      {pairing.reports?.map((results) => (
        <div key={textOf(results)} class="row apart">
          <span>{t.tournament.reportedAs({ result: textOf(results) })}</span>
          {cup.organiser && (
            <Button look="primary" icon="check" onClick={() => enter(results)}>
              {t.tournament.confirm}
            </Button>
          )}
        </div>
      ))}
      {cup.organiser ? (
        <Button onClick={() => enter(pairing.games)}>{t.tournament.turnDown}</Button>
      ) : (
        <p class="muted small">{t.tournament.awaitsOrganiser}</p>
      )}
      <ErrorLine error={failure} />
    </div>
  );
}

export function PairingDialog({ cup, pairing, onClose }: Props) {
  const isOwn = isMine(cup, pairing);
  const mayReport = !pairing.points && (isOwn || (cup.invite !== undefined && !cup.me));
  return (
    <Dialog title={namesOf(cup, pairing)} onClose={onClose}>
      {(pairing.games.some(({ id, source }) => id ?? source) || !(cup.organiser || mayReport)) && (
        <Games {...{ cup, pairing }} />
      )}
      {isOwn && !pairing.points && <PlayButton {...{ cup, pairing }} />}
      {pairing.reports && <Reports {...{ cup, pairing, onClose }} />}
      {(cup.organiser || mayReport) && <ResultForm {...{ cup, pairing }} onDone={onClose} />}
    </Dialog>
  );
}
