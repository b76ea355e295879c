// Every word that the interface shows. A translation is a sibling of `en/` that satisfies `Strings`.
import * as en from "./en/index.ts";

export type Strings = typeof en;

export const t: Strings = en;
