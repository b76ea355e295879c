// The results of best play, for the games that `scripts/study-data solved` has solved.
import table from "../../../data/solved.jsonl?raw";
import { t } from "../words/index.ts";

interface Solution {
  rules: string;
  /** The same as a choice: a named game, another size or 0, and switches. */
  base: string;
  size: number;
  with: string[];
  winner: "attackers" | "defenders" | "draw";
  /** The winner's, where the shortest win is known. */
  moves: number | null;
}

const solutions: Solution[] = table
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line));

export const solutionFor = (rules: string): Solution | undefined =>
  solutions.find((solution) => solution.rules === rules);

/** For a named game on some board, with these switches and no others. */
export const solutionWith = (base: string, size: number, switches: string[]): Solution | undefined =>
  solutions.find(
    (solution) => solution.base === base && solution.size === size && `${solution.with}` === `${switches}`,
  );

export const solutionText = ({ winner, moves }: Solution): string =>
  t.advice.solved({ winner, moves: moves ?? 0 });
