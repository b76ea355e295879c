import "./review.css";
import { useState } from "preact/hooks";
import { href, navigate, type Route } from "../../../app/router.ts";
import { useHistoryState } from "../../../app/use-history-state.ts";
import { referee } from "../../../core/index.ts";
import type { GameRecord, Ply } from "../../../core/protocol.ts";
import { lineOf } from "../../../core/protocol.ts";
import type { Review } from "../../../core/study-protocol.ts";
import { MoveList, Stepper } from "../../../game/MoveList.tsx";
import { writtenFile } from "../../../game/record-file.ts";
import { recordFileName } from "../../../game/ShareDialog.tsx";
import { shownName } from "../../../game/start.ts";
import { titleOfRules } from "../../../rules/titles.ts";
import { keptAt } from "../../../store/use-kept.ts";
import { reviews } from "../../../store/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { orSayWhy } from "../../../ui/notices.tsx";
import { Problem } from "../../../ui/Problem.tsx";
import { Message, Stage } from "../../../ui/Stage.tsx";
import { download } from "../../../ui/transfer.ts";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { keepFile } from "../analysis/notebook.ts";
import { gameAt, playOn } from "../lines.ts";
import { arrowOf, useLineBoard } from "../use-line-board.tsx";
import { Progress } from "../widgets.tsx";
import { ChanceGraph } from "./ChanceGraph.tsx";
import { SIGNS, Tally, Verdict } from "./Findings.tsx";
import { PickGame } from "./PickGame.tsx";
import { reviewedRecord, reviewId, useReview } from "./use-review.ts";

function Failed({ error }: { error: unknown }) {
  return (
    <Problem title={t.review.failed} error={error}>
      <Button href={href("review")}>{t.review.another}</Button>
    </Problem>
  );
}

async function analyse(game: GameRecord, review: Review | undefined, ply: number): Promise<void> {
  const text = await reviewedRecord(game, review);
  navigate(await keepFile(writtenFile(text), ply));
}

function ReviewScreen({ game, plies, stored }: { game: GameRecord; plies: Ply[]; stored?: Review }) {
  const { job, review, run } = useReview(game, stored);
  const [shown, setShown] = useHistoryState("shown", 0);
  /** How many moves of the better line are on the board, while that is shown. */
  const [detour, setDetour] = useState<number>();
  const show = (count: number) => {
    setShown(count);
    setDetour(undefined);
  };

  const move = review?.moves[shown - 1];
  const better = move?.better_line ?? [];
  const before = { rules: game.rules, moves: game.moves.slice(0, Math.max(shown - 1, 0)) };
  const moves =
    detour === undefined ? game.moves.slice(0, shown) : [...before.moves, ...better.slice(0, detour)];
  const marks = arrowOf(better[detour ?? 0], "good", 1.3);
  const { board, actions, notes } = useLineBoard({ rules: game.rules, moves }, { marks });
  if (job.error) return <Failed error={job.error} />;

  const turn = review?.turning_point ?? undefined;
  const done = review?.moves.length ?? 0;
  const names = Object.values(game.names).filter(Boolean).map(shownName).join(" – ");
  return (
    <Stage
      title={t.study.tools.review.title}
      subtitle={[names, titleOfRules(game.rules)].filter(Boolean).join(" · ")}
      actions={
        <>
          <Button onClick={() => orSayWhy(analyse(game, review, shown))}>{t.study.analyseThis}</Button>
          <Button
            icon="download"
            label={t.analysis.save}
            disabled={!review?.complete}
            onClick={() =>
              orSayWhy(reviewedRecord(game, review).then((text) => download(recordFileName(), text)))
            }
          />
          {actions}
        </>
      }
      board={board}
    >
      {review && <ChanceGraph review={review} count={plies.length} shown={shown} onShow={show} />}
      {detour === undefined ? (
        <MoveList
          plies={plies}
          shown={shown}
          onShow={show}
          signs={review?.moves.map(({ judgement }) => (judgement ? SIGNS[judgement] : ""))}
        />
      ) : (
        <div class="moves card">
          <Stepper count={better.length} shown={detour} onShow={setDetour} />
        </div>
      )}
      {job.status === "running" && (
        <Progress
          words={t.review.progress({ done, total: plies.length })}
          share={done / plies.length}
          onStop={job.stop}
        />
      )}
      {job.status === "stopped" && <Button onClick={run}>{t.review.resume}</Button>}
      {notes}
      {review && detour === undefined && <Verdict review={review} index={shown - 1} />}
      {move && detour !== undefined && (
        <Message tone="good" headline={t.review.inBetterLine({ move: move.move })}>
          {better.join(" ")}
        </Message>
      )}
      <div class="toolbar">
        <Button icon="flag" disabled={turn === undefined} onClick={() => show((turn ?? 0) + 1)}>
          {t.review.turningPoint}
        </Button>
        <Button
          icon="bulb"
          disabled={better.length === 0}
          pressed={detour !== undefined}
          onClick={() => setDetour(detour === undefined ? 1 : undefined)}
        >
          {t.review.betterLine}
        </Button>
        <Button icon="undo" onClick={() => playOn(before, plies[before.moves.length]?.side ?? "attackers")}>
          {t.review.retry}
        </Button>
      </div>
      {review && <Tally review={review} names={game.names} shown={shown} onShow={show} />}
    </Stage>
  );
}

async function load(route: Route) {
  const game = (await keptAt(reviews, route))?.game ?? (await gameAt(route));
  if (!game) return undefined;
  const [{ plies }, kept] = await Promise.all([
    referee.call("game", lineOf(game)),
    reviews.get(reviewId(game)),
  ]);
  return { game, plies, stored: kept?.review };
}

export function ReviewPage({ route }: { route: Route }) {
  const { value, error, pending } = useAsync(() => load(route), [route]);
  if (pending) return null;
  if (error) return <Failed error={error} />;
  return value ? <ReviewScreen {...value} /> : <PickGame />;
}
