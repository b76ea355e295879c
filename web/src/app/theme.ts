import { effect, signal } from "@preact/signals";
import { settings } from "../store/settings.ts";

/** Keeps `data-theme` on the root element in step with the setting and the system. */
export function startTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const systemDark = signal(query.matches);
  query.addEventListener("change", () => {
    systemDark.value = query.matches;
  });
  effect(() => {
    const { theme } = settings.value;
    document.documentElement.dataset.theme =
      theme === "system" ? (systemDark.value ? "dark" : "light") : theme;
  });
}
