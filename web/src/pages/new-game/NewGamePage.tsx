import { href, type Route } from "../../app/router.ts";
import { startGame } from "../../game/start.ts";
import { newGame } from "../../store/saved-game.ts";
import { t } from "../../words/index.ts";
import { OptionsForm } from "./OptionsForm.tsx";
import { gameOptions, handicapOf, setupOf } from "./options.ts";
import { SetupPage } from "./SetupPage.tsx";

export function NewGamePage({ route }: { route: Route }) {
  return (
    <SetupPage
      route={route}
      heading={t.pages.newGame}
      action={t.newGame.start}
      handicap={handicapOf(gameOptions.value)}
      onStart={(rules) => startGame(newGame({ rules, ...setupOf(gameOptions.peek()) }))}
      aside={(rules) => (
        <a class="small" href={href("online/new", { rules })}>
          {t.online.theseRulesOnline}
        </a>
      )}
    >
      <OptionsForm />
    </SetupPage>
  );
}
