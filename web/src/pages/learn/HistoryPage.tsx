import "./learn.css";
import { href } from "../../app/router.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { choiceOf, resolveRules, titleOf } from "../../rules/choice.ts";
import { t } from "../../strings/index.ts";
import { useAsync } from "../../ui/use-async.ts";

function NamedGame({ preset }: { preset: string }) {
  const choice = choiceOf(preset);
  const rules = useAsync(() => resolveRules(choice), [preset]).value;
  return (
    <a class="history-game" href={href("new", { rules: preset })}>
      {rules && <Diagram plan={rules.plan} position={rules.plan.homes} />}
      {t.history.play(titleOf(choice))}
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
        {t.history.chapters.map(({ when, title, text, preset }) => (
          <li key={title}>
            <div>
              <p class="when">{when}</p>
              <h2>{title}</h2>
              <p>{text}</p>
            </div>
            {preset && <NamedGame preset={preset} />}
          </li>
        ))}
      </ol>
    </article>
  );
}
