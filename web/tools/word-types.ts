// Writes the type of `t` from the English catalogues, so that tsc refuses a missing message or a wrong argument.
import { writeFileSync } from "node:fs";
import type { Catalogue } from "../src/words/formatter.ts";
import { argumentsOf, cataloguesOf } from "./catalogues.ts";

const objectType = (fields: [string, string][]): string =>
  `{ ${fields.map(([name, type]) => `"${name}": ${type};`).join("\n")} }`;

function typeOf(entry: Catalogue | string): string {
  if (typeof entry !== "string")
    return objectType(Object.entries(entry).map(([name, inner]) => [name, typeOf(inner)]));
  const args = Object.entries(argumentsOf(entry));
  return args.length > 0 ? `(args: ${objectType(args)}) => string` : "string";
}

const { app, core } = cataloguesOf("en");
writeFileSync(
  new URL("../src/words/words.d.ts", import.meta.url),
  `import type { Phrase } from "./formatter.ts";
export type Words = ${typeOf({ ...app, core })} & {
  presets: Record<string, Record<"title" | "summary" | "source", string> | undefined>;
};
`,
);
