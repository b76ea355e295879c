import "./study.css";
import { href } from "../../app/router.ts";
import { BackupReminder } from "../../backup/BackupControls.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { t } from "../../words/index.ts";

const ICONS: Record<keyof typeof t.study.tools, IconName> = {
  review: "chart",
  puzzles: "bulb",
  analysis: "zoom",
  openings: "book",
  balance: "draw",
  editor: "pencil",
};

export function StudyPage() {
  return (
    <div class="page">
      <h1>{t.study.title}</h1>
      <ul class="tiles">
        {Object.entries(t.study.tools).map(([name, { title, detail }]) => (
          <li key={name}>
            <a class="card study-tool" href={href(name)}>
              <Icon name={ICONS[name as keyof typeof ICONS]} />
              <h2>{title}</h2>
              <span class="muted">{detail}</span>
            </a>
          </li>
        ))}
      </ul>
      <BackupReminder />
    </div>
  );
}
