import "./settings.css";
import { BackupSection } from "../../backup/BackupControls.tsx";
import { settings } from "../../store/settings.ts";
import { Segments, Select } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { LANGUAGES, nameOfLanguage } from "../../words/languages.ts";
import { PlaySettings } from "./PlaySettings.tsx";

const THEMES = ["system", "light", "dark"] as const;

export function SettingsPage() {
  return (
    <div class="page narrow">
      <h1>{t.pages.settings}</h1>
      <section class="card stack">
        <Select
          label={t.settings.language}
          value={settings.value.language}
          options={[
            { value: "", label: t.settings.browsersLanguage },
            ...LANGUAGES.map((value) => ({ value, label: nameOfLanguage(value) })),
          ]}
          onChange={(language) => settings.update({ language })}
        />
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
          {Object.values(t.settings.keys).map(({ keys, effect }) => (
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
