// Storage version 1 has analyses and balance results in localStorage. Its games, seats and settings stay as they are.
import * as v from "valibot";
import { fingerprint } from "./fingerprint.ts";
import { type Kept, stamp } from "./folder.ts";
import { readLocal, removeLocal, writeLocal } from "./local.ts";
import type { BalanceRun, KeptAnalysis } from "./work.ts";

const notebook = v.object({ version: v.literal(1), places: v.array(v.looseObject({})) });
const lab = v.looseObject({ version: v.literal(1), rows: v.array(v.unknown()), inHeats: v.boolean() });

export function inheritAnalyses() {
  const stored = readLocal("analysis");
  if (!v.is(notebook, stored)) return undefined;
  // They are listed with the latest first.
  const now = Date.now();
  const items = (stored.places as Omit<KeptAnalysis, keyof Kept>[]).map((place, index) => ({
    ...place,
    ...stamp(fingerprint([place.rules, place.nodes])),
    updated: now - index,
  }));
  return { items, remove: () => removeLocal("analysis") };
}

export function inheritBalanceRun() {
  const stored = readLocal("balance");
  if (!v.is(lab, stored) || stored.rows.length === 0) return undefined;
  const { rows, inHeats } = stored;
  const run = { ...stamp(fingerprint(rows)), rows, inHeats } as BalanceRun;
  // The same entry holds the lab's choices, which stay.
  const remove = () =>
    void writeLocal("balance", { ...(readLocal("balance") as object), rows: undefined, inHeats: undefined });
  return { items: [run], remove };
}
