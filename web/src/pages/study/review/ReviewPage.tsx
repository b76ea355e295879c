import "./review.css";
import { useState } from "preact/hooks";
import { href, navigate, type Route } from "../../../app/router.ts";
import { useHistoryState } from "../../../app/use-history-state.ts";
import { referee } from "../../../core/index.ts";
import type { GameRecord, Ply } from "../../../core/protocol.ts";
import { lineOf } from "../../../core/protocol.ts";
import type { Evidence, Review } from "../../../core/study-protocol.ts";
import { addDrills, drillOf } from "../../../game/drills.ts";
import { MoveList, Stepper } from "../../../game/MoveList.tsx";
import { arrowOf, evidenceMarks } from "../../../game/marks.ts";
import { shownName } from "../../../game/names.ts";
import { writtenFile } from "../../../game/record-file.ts";
import { reviewId } from "../../../game/reviews.ts";
import { recordFileName } from "../../../game/ShareDialog.tsx";
import { titleOfRules } from "../../../rules/titles.ts";
import { keptAt } from "../../../store/use-kept.ts";
import { reviews } from "../../../store/work.ts";
import { Button } from "../../../ui/Button.tsx";
import type { IconName } from "../../../ui/Icon.tsx";
import { notify, orSayWhy } from "../../../ui/notices.tsx";
import { Problem } from "../../../ui/Problem.tsx";
import { Message, Stage } from "../../../ui/Stage.tsx";
import { download } from "../../../ui/transfer.ts";
import { useAsync } from "../../../ui/use-async.ts";
import { say, t } from "../../../words/index.ts";
import { keepFile } from "../analysis/notebook.ts";
import { gameAt, playOn } from "../lines.ts";
import { useLineBoard } from "../use-line-board.tsx";
import { Progress } from "../widgets.tsx";
import { ChanceGraph } from "./ChanceGraph.tsx";
import { SIGNS, Tally, Verdict } from "./Findings.tsx";
import { PickGame } from "./PickGame.tsx";
import { isAllowed, reasonMarks } from "./reason-marks.ts";
import { reviewedRecord, useReview } from "./use-review.ts";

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

/** A reason that points at something opens where it does. A line that speaks for itself is stepped through. */
const whyBegins = (evidence?: Evidence | null): number =>
  evidence && evidence.squares.length + evidence.path.length > 0 ? evidence.line.length : 1;

function ReviewScreen({ game, plies, stored }: { game: GameRecord; plies: Ply[]; stored?: Review }) {
  const { job, review, run } = useReview(game, stored);
  const [shown, setShown] = useHistoryState("shown", 0);
  /** The line that is on the board in place of the game's move, and how many of its moves are. */
  const [detour, setDetour] = useState<{ kind: "why" | "better"; shown: number }>();
  const show = (count: number) => {
    setShown(count);
    setDetour(undefined);
  };

  const move = review?.moves[shown - 1];
  const lines = { why: move?.shown_by?.line ?? [], better: move?.better_line ?? [] };
  const line = detour ? lines[detour.kind] : [];
  const before = { rules: game.rules, moves: game.moves.slice(0, Math.max(shown - 1, 0)) };
  const moves = detour ? [...before.moves, ...line.slice(0, detour.shown)] : game.moves.slice(0, shown);
  const tone = move && detour?.kind === "why" && isAllowed(move) ? "danger" : "good";
  const found = detour?.kind === "why" && detour.shown === line.length && move?.shown_by;
  const marks = detour
    ? [...arrowOf(line[detour.shown], tone, 1.3), ...(found ? evidenceMarks(found, tone) : [])]
    : [...(move ? reasonMarks(move) : []), ...arrowOf(lines.better[0], "good", 1.3)];
  const detourButton = (kind: keyof typeof lines, icon: IconName, label: string, first: number) => (
    <Button
      icon={icon}
      disabled={lines[kind].length === 0}
      pressed={detour?.kind === kind}
      onClick={() => setDetour(detour?.kind === kind ? undefined : { kind, shown: first })}
    >
      {label}
    </Button>
  );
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
      <div class="review-verdict" role="status">
        {review && !detour && <Verdict review={review} index={shown - 1} />}
        {move && detour && (
          <Message
            tone={tone}
            headline={
              detour.kind === "why"
                ? t.review.whyOf({ move: move.move })
                : t.review.inBetterLine({ move: move.move })
            }
          >
            {detour.kind === "why" ? say(move.reason_message) : line.join(" ")}
          </Message>
        )}
      </div>
      {detour ? (
        <div class="moves card">
          <Stepper
            count={line.length}
            shown={detour.shown}
            onShow={(count) => setDetour({ ...detour, shown: count })}
          />
        </div>
      ) : (
        <MoveList
          plies={plies}
          shown={shown}
          onShow={show}
          signs={review?.moves.map(({ judgement }) => (judgement ? SIGNS[judgement] : ""))}
        />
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
      <div class="toolbar">
        <Button icon="flag" disabled={turn === undefined} onClick={() => show((turn ?? 0) + 1)}>
          {t.review.turningPoint}
        </Button>
        {detourButton("why", "info", t.review.why, whyBegins(move?.shown_by))}
        {detourButton("better", "bulb", t.review.betterLine, 1)}
        <Button
          icon="plus"
          disabled={!move?.judgement}
          onClick={() =>
            move && addDrills([drillOf(game, shown - 1, move)]).then(() => notify(t.practice.added))
          }
        >
          {t.practice.add}
        </Button>
        <Button icon="undo" onClick={() => playOn(before, plies[before.moves.length]?.side ?? "attackers")}>
          {t.review.retry}
        </Button>
      </div>
      {review && <ChanceGraph review={review} count={plies.length} shown={shown} onShow={show} />}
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
