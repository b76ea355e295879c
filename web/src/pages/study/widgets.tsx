// The small parts that several study pages share.
import "./study.css";
import type { ComponentChildren } from "preact";
import type { Chances, Standing } from "../../core/study-protocol.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";

/** One figure, for whichever side is ahead. */
export function standingText({ defenders_chance: chance, forced }: Standing): string {
  if (forced) return t.study.forced(forced.winner, forced.plies);
  return chance >= 0.5 ? t.study.chance("defenders", chance) : t.study.chance("attackers", 1 - chance);
}

const chanceWords = ({ attackers, draw, defenders }: Chances): string[] => [
  t.study.wins("attackers", attackers),
  t.study.draws(draw),
  t.study.wins("defenders", defenders),
];

export const chancesText = (chances: Chances): string => chanceWords(chances).join(", ");

/** The three chances in words. It keeps its line while there are none, so that nothing jumps. */
export function ChanceFigures({ chances }: { chances?: Chances }) {
  return (
    <p class="chance-figures muted">
      {chances && chanceWords(chances).map((words, index) => <span key={index}>{words}</span>)}
    </p>
  );
}

export function ChanceBar({ standing, idle }: { standing?: Standing; idle: string }) {
  const { attackers = 0.5, draw = 0, defenders = 0.5 } = standing?.chances ?? {};
  return (
    <div class="chance">
      <strong title={t.study.winChance}>{standing ? standingText(standing) : idle}</strong>
      <span class="share-bar" aria-hidden="true">
        <span class="attackers" style={{ flexGrow: attackers }} />
        <span class="draws" style={{ flexGrow: draw }} />
        <span class="defenders" style={{ flexGrow: defenders }} />
      </span>
      <ChanceFigures chances={standing?.chances} />
    </div>
  );
}

/** Without a `share` it shows only that work goes on. */
export function Progress({ words, share, onStop }: { words: string; share?: number; onStop: () => void }) {
  return (
    <div class="job card">
      <label>
        {words}
        <progress value={share} />
      </label>
      <Button onClick={onStop}>{t.study.stop}</Button>
    </div>
  );
}

interface FileProps {
  children: ComponentChildren;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton({ children, multiple, onFiles }: FileProps) {
  function take(input: HTMLInputElement) {
    const [first, ...others] = input.files ?? [];
    if (first) onFiles([first, ...others]);
    // The same file may be mended and chosen again.
    input.value = "";
  }
  return (
    <label class="button file-button">
      <Icon name="upload" />
      {children}
      <input
        class="covering"
        type="file"
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
