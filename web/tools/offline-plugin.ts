import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithEsbuild } from "vite";

/** Writes `sw.js` with the list of files to install and a hash that changes with any of them. */
export function offline(source: string, publicDir: string): Plugin {
  return {
    name: "tafl-offline",
    apply: "build",
    enforce: "post",
    async generateBundle(_options, bundle) {
      const hash = createHash("sha256");
      const publicFiles = readdirSync(publicDir).sort();
      for (const file of publicFiles) hash.update(readFileSync(join(publicDir, file)));
      for (const output of Object.values(bundle))
        hash.update(output.type === "chunk" ? output.code : output.source);
      const files = [...Object.keys(bundle), ...publicFiles].sort();
      const { code } = await transformWithEsbuild(readFileSync(source, "utf8"), source, {
        format: "iife",
        define: { BUILD: JSON.stringify({ id: hash.digest("hex").slice(0, 16), files }) },
      });
      this.emitFile({ type: "asset", fileName: "sw.js", source: code });
    },
  };
}
