// Text leaving the app: to the clipboard or to a file.
import { t } from "../words/index.ts";
import { notify } from "./notices.tsx";

/** Long enough for any browser to have started the download. */
const DOWNLOAD_LIFETIME_MS = 60_000;

export function download(name: string, content: string | Blob): void {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_LIFETIME_MS);
}

/** Copies what a field holds. The clipboard API is missing over plain HTTP, as on a home network. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    if (document.execCommand("copy")) return true;
    notify(t.app.copyFailed);
    return false;
  }
}
