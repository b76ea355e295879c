import "./new-game.css";
import type { ComponentChildren } from "preact";
import { href, type Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { Diagram } from "../../board/Diagram.tsx";
import type { Handicap } from "../../core/protocol.ts";
import { Fairness, Recommended } from "../../rules/Advice.tsx";
import { choiceOf, chosenRules, type RulesChoice, resolveRules, titleOf } from "../../rules/choice.ts";
import { RulesButton } from "../../rules/RulesInWords.tsx";
import { RulesPicker } from "../../rules/RulesPicker.tsx";
import { Button } from "../../ui/Button.tsx";
import { notify } from "../../ui/notices.tsx";
import { ErrorLine, messageOf } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

interface Props {
  route: Route;
  heading: string;
  /** The word on the button that calls `onStart`. */
  action: string;
  onStart: (rules: string) => Promise<void>;
  handicap?: Handicap;
  /** The fields for the players and the clock. */
  children: ComponentChildren | ((rules?: string) => ComponentChildren);
  /** Under the fields: another use for the rules chosen. */
  aside?: (rules: string) => ComponentChildren;
}

function Setup({
  given,
  heading,
  action,
  onStart,
  children,
  aside,
  handicap,
}: Props & { given: string | null }) {
  const [choice, setChoice] = useHistoryState("rules", given ? choiceOf(given) : chosenRules.peek());
  const {
    value: rules,
    error,
    pending,
  } = useAsync(() => resolveRules(choice, handicap), [choice, handicap?.side, handicap?.men]);
  const title = titleOf(choice);

  function choose(next: RulesChoice): void {
    setChoice(next);
    // Rules that the core refuses must not become those of the lessons and the next visit.
    if (next.base !== given)
      resolveRules(next).then(
        () => chosenRules.update(next),
        () => undefined,
      );
  }

  async function start() {
    // Asked afresh: a switch may have been set a moment ago. A refusal is already on the page.
    const resolved = await resolveRules(choice, handicap).catch(() => undefined);
    if (!resolved) return;
    if (choice.base !== given) chosenRules.update(choice);
    await onStart(resolved.rules).catch((failure: unknown) => notify(messageOf(failure)));
  }

  return (
    <div class="page new-game">
      <h1>{heading}</h1>
      <div class="new-game-options">
        <section class="card stack" aria-label={t.newGame.players}>
          {typeof children === "function" ? children(rules?.rules) : children}
          {rules && aside?.(rules.rules)}
        </section>
        <section class="card new-game-start" aria-label={t.newGame.summary}>
          <ErrorLine error={error} />
          {rules && <Diagram plan={rules.plan} position={rules.plan.homes} />}
          <div class="new-game-title">
            <h2>{title}</h2>
            <span class="muted small">
              {rules && t.newGame.firstMove({ size: rules.plan.size, side: rules.turn })}
            </span>
          </div>
          <div class="new-game-links">
            {rules && <RulesButton rules={rules} title={title} />}
            {rules && (
              <Button icon="pencil" href={href("editor", { rules: rules.rules })}>
                {t.newGame.setUp}
              </Button>
            )}
          </div>
          <Button look="primary" icon="play" disabled={Boolean(error)} onClick={start}>
            {action}
          </Button>
        </section>
      </div>
      <div class="stack new-game-rules">
        {!error && (
          <section class="card new-game-advice" aria-label={t.advice.title}>
            {rules && !pending && <Fairness rules={rules.rules} handicap={handicap} />}
          </section>
        )}
        <Recommended onPick={choose} />
        <RulesPicker choice={choice} onChange={choose} />
      </div>
    </div>
  );
}

/** `?rules=` starts from a preset or a rules string, such as the editor's, which is not remembered for next time. */
export function SetupPage(props: Props) {
  const given = props.route.query.get("rules");
  return <Setup key={given} given={given} {...props} />;
}
