// Which language the app speaks. Only that one is fetched.
import { computed, effect } from "@preact/signals";
import { settings } from "../store/settings.ts";
import { type Catalogues, speak, t, type Words } from "./index.ts";

const FALLBACK = "en";
const RETRY_MS = 3000;

const files = Object.entries(
  import.meta.glob<string>("../../../words/*/{app,core,presets}.json", {
    query: "?url",
    import: "default",
    eager: true,
  }),
).map(([path, url]) => {
  const [language = "", part = ""] = path.split(/[/.]/).slice(-3);
  return { language, part, url };
});

export const LANGUAGES = [...new Set(files.map(({ language }) => language))];

/** As its own speakers call it. */
export const nameOfLanguage = (tag: string): string =>
  new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;

const languageOf = (locale: string): string => locale.split("-")[0] ?? "";

const wanted = computed(
  () =>
    [settings.value.language, ...navigator.languages.map(languageOf)].find((tag) =>
      LANGUAGES.includes(tag),
    ) ?? FALLBACK,
);

async function load(language: string): Promise<void> {
  const parts = files
    .filter((file) => file.language === language)
    .map(async ({ part, url }) => [part, await (await fetch(url)).json()]);
  const catalogues = Object.fromEntries(await Promise.all(parts)) as Catalogues;
  if (language !== wanted.peek()) return;
  const { tag, direction } = (catalogues.app as unknown as Words).language;
  // The browser's own region decides how dates and numbers are written.
  speak(catalogues, navigator.languages.find((locale) => languageOf(locale) === tag) ?? tag);
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  document.querySelector("meta[name=description]")?.setAttribute("content", t.app.description);
}

/** Resolves once there are words to show. From then on it follows the setting, and tries until it has the language. */
export function startLanguage(): Promise<void> {
  return new Promise((resolve) => {
    const insist = (language: string): unknown =>
      language === wanted.peek() &&
      load(language).then(
        () => t.app && resolve(),
        () => setTimeout(insist, RETRY_MS, language),
      );
    effect(() => void insist(wanted.value));
  });
}
