import "./report.css";
import { useMemo } from "preact/hooks";
import { href, navigate, type Route } from "../../../app/router.ts";
import { useHistoryState } from "../../../app/use-history-state.ts";
import { engine } from "../../../core/index.ts";
import { addDrills, worstErrors } from "../../../game/drills.ts";
import { FilterFields, PlayerField } from "../../../game/FilterFields.tsx";
import { type GameFilter, NO_FILTER } from "../../../game/filter.ts";
import { reviewGames, reviewing } from "../../../game/many.ts";
import { isThorough, needsReview, reviewsOf } from "../../../game/reviews.ts";
import { Button } from "../../../ui/Button.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { ReviewProgress } from "../../games/ReviewProgress.tsx";
import { useGames } from "../../games/use-games.ts";
import { Errors, Openings, Sides, Trend } from "./Figures.tsx";
import { gamesOf, likeliestPlayer, reported, type Seated } from "./report.ts";

/** More errors than this are no longer one sitting. */
const MOST_AT_ONCE = 20;

async function reportOn(seated: readonly Seated[]) {
  const found = await reviewsOf(seated.map(({ game }) => game));
  // The list has the latest first, but a file's games in the file's order.
  const all = seated.map((one, index) => reported(one, found[index]));
  const isImport = (_: unknown, index: number) => Boolean(seated[index]?.game.source);
  const games = [...all.filter(isImport), ...all.filter((game, index) => !isImport(game, index)).reverse()];
  return {
    report: await engine.call("report", { games }),
    unreviewed: seated.map(({ game }) => game).filter((game, index) => needsReview(game, found[index])),
    drills: () =>
      seated.flatMap(({ game, side }, index) => {
        const review = found[index];
        return isThorough(review) ? worstErrors(game, review, side) : [];
      }),
  };
}

function Report({ seated }: { seated: readonly Seated[] }) {
  const { value, error } = useAsync(() => reportOn(seated), [seated, reviewing.value?.done]);
  if (error || !value) return <ErrorLine error={error} />;
  const { report, unreviewed, drills } = value;
  const practise = () => addDrills(drills(), MOST_AT_ONCE).then(() => navigate(href("practice")));
  return (
    <>
      <Sides report={report} />
      <Trend report={report} />
      <Openings report={report} />
      <section class="stack">
        <h2>{t.report.errors}</h2>
        <p>
          {t.report.reviewed({
            games: report.reviewed,
            errors: report.errors.reduce((sum, { count }) => sum + count, 0),
          })}
        </p>
        <Errors report={report} />
        <ReviewProgress />
        <div class="row">
          {unreviewed.length > 0 && !reviewing.value && (
            <Button look="primary" icon="chart" onClick={() => reviewGames(unreviewed)}>
              {t.report.reviewMore({ games: unreviewed.length })}
            </Button>
          )}
          {report.errors.length > 0 && (
            <Button icon="undo" onClick={practise}>
              {t.report.practise}
            </Button>
          )}
        </div>
      </section>
    </>
  );
}

function Subject({ given }: { given: string | null }) {
  const [chosen, setFilter] = useHistoryState<GameFilter | undefined>("filter", undefined);
  const all = useGames();
  const filter = useMemo(
    () => chosen ?? { ...NO_FILTER, player: given || likeliestPlayer(all?.facts ?? []) },
    [chosen, all],
  );
  const seated = useMemo(() => (all ? gamesOf(filter, all.list, all.facts) : []), [filter, all]);
  if (!all) return null;
  const fields = { filter, onChange: setFilter, games: all.facts };
  return (
    <div class="page narrow">
      <h1>{t.study.tools.report.title}</h1>
      <section class="stack">
        <PlayerField {...fields} />
        <FilterFields {...fields} without={["player", "side", "result"]} />
      </section>
      {seated.length > 0 ? (
        <Report seated={seated} />
      ) : (
        <p class="card" role="status">
          {t.report.none} <a href={href("games")}>{t.games.title}</a>
        </p>
      )}
    </div>
  );
}

/** `?player=` says whose report it is. */
export function ReportPage({ route }: { route: Route }) {
  const given = route.query.get("player");
  return <Subject key={given} given={given} />;
}
