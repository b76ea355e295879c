// The balance of the named games, of each switch and of handicaps, as `scripts/study-data` measured it.
import table from "../../../data/balance.jsonl?raw";
import { type BalanceRow, BEGINNER, type Levels } from "../core/study-protocol.ts";
import { oneOf, preference } from "../store/preference.ts";
import { say, t } from "../words/index.ts";
import { presets } from "./choice.ts";

export const measured: BalanceRow[] = table
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line));

export type Strength = Pick<BalanceRow, "nodes" | "levels">;

export const BEGINNERS: Levels = { attackers: BEGINNER, defenders: BEGINNER };
const STRENGTHS = {
  beginners: { nodes: 0, levels: BEGINNERS },
  engine: { nodes: 1000 },
} satisfies Record<string, Strength>;

/** Whose games the picker's figures are from. */
export const advice = preference("advice", 1, { strength: oneOf("beginners", "engine") });
export const advisedStrength = (): Strength => STRENGTHS[advice.value.strength];

/** Rules that end seldom run into the lab's move limit, or into another draw. */
const MOST_DRAWN = 0.15;
/** A shorter game is fair as the toss of a coin is. */
const FEWEST_MOVES = 8;
const USUAL_SIZES = [7, 9, 11];

const rowsAt = ({ nodes, levels }: Strength): BalanceRow[] =>
  measured.filter(
    (row) =>
      row.nodes === nodes &&
      row.levels?.attackers === levels?.attackers &&
      row.levels?.defenders === levels?.defenders,
  );

export const rowLabelled = (label: string): BalanceRow | undefined =>
  rowsAt(advisedStrength()).find((row) => row.label === label);

/** The lab gives a move limit to rules that have none. */
export const withoutLabsLimit = (rules: string): string => rules.replace(" xlim:200", "");

export const rowFor = (rules: string, strength: Strength): BalanceRow | undefined =>
  rowsAt(strength).find((row) => [row.rules, withoutLabsLimit(row.rules)].includes(rules));

/** Rules that are fair and end, one for each usual board if it has any: with the fewest house rules, and the best known. */
export function recommended(strength: Strength): BalanceRow[] {
  const rank = ({ label }: BalanceRow) =>
    label.split(" + ").length * presets.length + presets.findIndex(({ name }) => name === label);
  const sound = rowsAt(strength)
    .filter(
      (row) =>
        row.verdict === "fair" && row.draws <= MOST_DRAWN * row.games && row.mean_moves >= FEWEST_MOVES,
    )
    .sort((a, b) => rank(a) - rank(b));
  const bySize = USUAL_SIZES.flatMap(
    (size) => sound.find(({ rules }) => rules.startsWith(`dim:${size} `)) ?? [],
  );
  return [...new Set([...bySize, ...sound])].slice(0, USUAL_SIZES.length);
}

export const verdictText = (row: BalanceRow): string => say(row.verdict_message);

export function strengthText({ nodes, levels }: Strength): string {
  const words = t.core.balance;
  if (!levels) return words["at-nodes"]({ nodes });
  return levels.attackers === levels.defenders
    ? words["at-level"]({ level: levels.attackers })
    : words["at-levels"](levels);
}
