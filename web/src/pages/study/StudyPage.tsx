import "./study.css";
import { href } from "../../app/router.ts";
import { BackupReminder } from "../../backup/BackupControls.tsx";
import { dueAmong } from "../../game/drills.ts";
import { useItems } from "../../store/use-kept.ts";
import { drills } from "../../store/work.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { t } from "../../words/index.ts";

const ICONS: Record<keyof typeof t.study.tools, IconName> = {
  review: "chart",
  report: "people",
  practice: "undo",
  puzzles: "bulb",
  analysis: "zoom",
  openings: "book",
  balance: "draw",
  editor: "pencil",
};

export function StudyPage() {
  const due = dueAmong(useItems(drills) ?? []).length;
  return (
    <div class="page">
      <h1>{t.study.title}</h1>
      <ul class="tiles">
        {Object.entries(t.study.tools).map(([name, { title, detail }]) => (
          <li key={name}>
            <a class="card study-tool" href={href(name)}>
              <Icon name={ICONS[name as keyof typeof ICONS]} />
              <h2>
                {title}{" "}
                {name === "practice" && due > 0 && (
                  <span class="badge good">{t.practice.dueBadge({ count: due })}</span>
                )}
              </h2>
              <span class="muted">{detail}</span>
            </a>
          </li>
        ))}
      </ul>
      <BackupReminder />
    </div>
  );
}
