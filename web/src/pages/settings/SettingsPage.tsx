import "./settings.css";
import { BackupSection } from "../../backup/BackupControls.tsx";
import { settings } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";
import { Segments } from "../../ui/fields.tsx";
import { PlaySettings } from "./PlaySettings.tsx";

const THEMES = ["system", "light", "dark"] as const;

export function SettingsPage() {
  return (
    <div class="page narrow">
      <h1>{t.pages.settings}</h1>
      <section class="card stack">
        <Segments
          label={t.settings.theme}
          value={settings.value.theme}
          options={THEMES.map((value) => ({ value, label: t.settings.themes[value] }))}
          onChange={(theme) => settings.update({ theme })}
        />
        <PlaySettings />
      </section>
      <BackupSection />
      <section class="stack">
        <h2>{t.settings.keyboard}</h2>
        <dl class="card keys">
          {t.settings.keys.map(([keys, effect]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="stack">
        <h2>{t.settings.device}</h2>
        <p>{t.settings.privacy}</p>
        <p>{"serviceWorker" in navigator ? t.settings.offline : t.settings.notOffline}</p>
        <p>
          <a href="./licences.txt">{t.settings.licences}</a>
        </p>
      </section>
    </div>
  );
}
