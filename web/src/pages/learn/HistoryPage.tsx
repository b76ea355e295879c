import "./learn.css";
import { href } from "../../app/router.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { choiceOf, resolveRules, titleOf } from "../../rules/choice.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

const GAME_BESIDE: Record<string, string> = {
  vikings: "brandubh",
  gospel: "alea-evangelii",
  wales: "tawlbwrdd",
  lapland: "tablut",
  today: "copenhagen",
};

function NamedGame({ preset }: { preset: string }) {
  const choice = choiceOf(preset);
  const rules = useAsync(() => resolveRules(choice), [preset]).value;
  return (
    <a class="history-game" href={href("new", { rules: preset })}>
      {rules && <Diagram plan={rules.plan} position={rules.plan.homes} />}
      {t.history.play({ title: titleOf(choice) })}
    </a>
  );
}

export function HistoryPage() {
  return (
    <article class="page narrow">
      <header class="stack">
        <h1>{t.history.title}</h1>
        <p class="lead">{t.history.intro}</p>
      </header>
      <ol class="timeline">
        {Object.entries(t.history.chapters).map(([chapter, { when, title, text }]) => (
          <li key={title}>
            <div>
              <p class="when">{when}</p>
              <h2>{title}</h2>
              <p>{text}</p>
            </div>
            {GAME_BESIDE[chapter] && <NamedGame preset={GAME_BESIDE[chapter]} />}
          </li>
        ))}
      </ol>
    </article>
  );
}
