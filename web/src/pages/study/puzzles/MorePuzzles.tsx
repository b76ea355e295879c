import { useState } from "preact/hooks";
import { href, navigate } from "../../../app/router.ts";
import { engine } from "../../../core/index.ts";
import type { Methods } from "../../../core/methods.ts";
import { broughtFile } from "../../../game/record-file.ts";
import { chosenRules, resolveRules, titleOf } from "../../../rules/choice.ts";
import { games } from "../../../store/games.ts";
import { Button } from "../../../ui/Button.tsx";
import { Question } from "../../../ui/Dialog.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { useJob } from "../../../ui/use-job.ts";
import { t } from "../../../words/index.ts";
import { Progress } from "../widgets.tsx";
import { keep, OWN, own, wish } from "./collection.ts";
import { puzzlesIn } from "./vetting.ts";

const NEW_GAMES = 200;
const SEEDS = 2 ** 31;

type Source = () => Promise<Methods["mine"]["params"]>;

const myGames: Source = async () => {
  const played = (await games.list()).filter(({ moves }) => moves.length > 0);
  if (played.length === 0) throw new Error(t.puzzles.noGames);
  return { games: played.map(({ rules, moves }) => ({ rules, moves })) };
};

const newGames: Source = async () => ({
  games: [{ rules: (await resolveRules(chosenRules.peek())).rules, moves: [] }],
  play: NEW_GAMES,
  seed: Math.floor(Math.random() * SEEDS),
});

const showOwn = () => wish.update({ game: OWN, side: "", grade: "", theme: "" });

export function MorePuzzles() {
  const job = useJob<{ done: number; total: number; found: number }>();
  const [forgetting, setForgetting] = useState(false);

  const mine = (source: Source) =>
    job.start(async (signal, report) => {
      const before = own.peek().puzzles.length;
      const onProgress = ({ done, total, found }: Methods["mine"]["progress"]) => {
        if (found.length > 0 && keep(found)) showOwn();
        report({ done, total, found: own.peek().puzzles.length - before });
      };
      await engine.call("mine", await source(), { signal, onProgress });
    });

  const open = (file: Blob) =>
    job.start(async (signal) => {
      const { puzzles, errors } = await puzzlesIn(engine, await broughtFile(file), signal);
      if (puzzles.length > 0 && keep(puzzles)) showOwn();
      if (errors[0]) throw new Error(t.study.faults({ first: errors[0], more: errors.length - 1 }));
      if (puzzles.length === 1) navigate(href(`puzzles/${puzzles[0]?.id}`));
    });

  const { done = 0, total = 0, found } = job.state ?? {};
  const ownCount = own.value.puzzles.length;
  return (
    <section class="stack">
      <h2>{t.puzzles.more}</h2>
      <p class="muted">{t.puzzles.moreDetail}</p>
      <div class="row">
        <FileButton onFiles={([file]) => open(file)}>{t.puzzles.openFile}</FileButton>
        <Button onClick={() => mine(myGames)}>{t.puzzles.fromMyGames}</Button>
        <Button onClick={() => mine(newGames)}>
          {t.puzzles.fromNewGames({ title: titleOf(chosenRules.value) })}
        </Button>
        {ownCount > 0 && (
          <Button look="danger" onClick={() => setForgetting(true)}>
            {t.puzzles.forget}
          </Button>
        )}
      </div>
      {job.status === "running" && (
        <Progress
          words={total ? t.puzzles.searching({ done, total }) : t.analysis.thinking}
          share={total ? done / total : undefined}
          onStop={job.stop}
        />
      )}
      {found !== undefined && <p role="status">{t.puzzles.found({ count: found })}</p>}
      <ErrorLine error={job.error} />
      {forgetting && (
        <Question
          title={t.puzzles.forget}
          text={t.puzzles.forgetQuestion({ count: ownCount })}
          answers={[{ label: t.puzzles.forget, look: "danger", act: () => own.update({ puzzles: [] }) }]}
          onClose={() => setForgetting(false)}
        />
      )}
    </section>
  );
}
