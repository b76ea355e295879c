import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { licences } from "./tools/licences-plugin.ts";
import { offline } from "./tools/offline-plugin.ts";
import { coreDir, siteDir } from "./tools/paths.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** A static host sends no policy, so the page carries its own. The development server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "tafl-content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

export default defineConfig({
  base: "./",
  plugins: [
    contentSecurityPolicy,
    licences(here(".")),
    offline(here("src/service-worker.ts"), here("public")),
  ],
  resolve: { alias: { "@built": coreDir } },
  server: { fs: { allow: [here(".."), coreDir] } },
  build: {
    outDir: siteDir,
    emptyOutDir: true,
    target: "es2022",
    // The policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["src/**/*.test.ts"],
          setupFiles: ["src/testing/english.ts"],
          testTimeout: 30_000,
        },
      },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["e2e/**/*.test.ts"],
          globalSetup: ["e2e/support/setup.ts"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000, interval: 25 } },
        },
      },
    ],
  },
});
