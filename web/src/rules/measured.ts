// The balance of the named games and of each switch, as `scripts/study-data` measured it.
import table from "../../../data/balance.jsonl?raw";
import type { BalanceRow } from "../core/study-protocol.ts";

export const measured: BalanceRow[] = table
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line));

/** The strongest measurement of some rules. Each one's rows go from weak to strong. */
export const strongest = (label: string): BalanceRow | undefined =>
  measured.findLast((row) => row.label === label);
