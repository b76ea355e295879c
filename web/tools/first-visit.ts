import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { siteDir } from "./paths.ts";

export interface Download {
  files: { file: string; kilobytes: number }[];
  kilobytes: number;
}

/** Opens the app in a page that has never seen it, and weighs, gzipped, all it asks for until a piece can be picked up. */
export async function firstVisit(page: Page, url: string): Promise<Download> {
  const asked = new Set<string>();
  page.context().on("request", (request) => asked.add(request.url().slice(url.length) || "index.html"));
  await page.goto(url);
  await page.locator(".pickable").first().waitFor();
  const files = [...asked].map((file) => ({
    file,
    kilobytes: gzipSync(readFileSync(join(siteDir, file))).length / 1000,
  }));
  return { files, kilobytes: files.reduce((sum, { kilobytes }) => sum + kilobytes, 0) };
}
