import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../../board/types.ts";
import { engine } from "../../../core/index.ts";
import type { Attempt, Puzzle } from "../../../core/study-protocol.ts";
import { playSound } from "../../../game/sound.ts";
import { noteAid, record, wasAided } from "./collection.ts";

/** Long enough to see each move of a reply or a refutation. */
const STEP_MS = 650;

export interface Solving {
  /** The right moves so far, and the solution from there. */
  played: readonly string[];
  rest: readonly string[];
  /** A move that is being judged, or that has failed and has so much of its refutation on the board. */
  trial?: { move: string; attempt?: Attempt; shown: number };
  /** How many hints were given for this move. */
  hints: number;
  helped: boolean;
}

export const movesOn = ({ played, trial }: Solving): string[] =>
  trial ? [...played, trial.move, ...(trial.attempt?.line.slice(0, trial.shown) ?? [])] : [...played];

/** The next move that plays itself: of a refutation, or of the defence. */
function selfPlayed(state: Solving, solverToMove: boolean): Solving | undefined {
  const { played, rest, trial } = state;
  if (trial) {
    const goesOn = trial.attempt && trial.shown < trial.attempt.line.length;
    return goesOn ? { ...state, trial: { ...trial, shown: trial.shown + 1 } } : undefined;
  }
  if (solverToMove || rest.length === 0) return undefined;
  return { ...state, played: [...played, ...rest.slice(0, 1)], rest: rest.slice(1) };
}

export function useSolving(puzzle: Puzzle) {
  const start: Solving = { played: [], rest: puzzle.line, hints: 0, helped: wasAided(puzzle) };
  const [state, setState] = useState(start);
  const [error, setError] = useState<unknown>();
  const solved = state.rest.length === 0;
  useEffect(() => {
    if (solved) record(puzzle, state.helped || wasAided(puzzle) ? "helped" : "solved");
    if (solved) playSound("success");
  }, [solved]);

  async function attempt(move: string): Promise<void> {
    setState({ ...state, trial: { move, shown: 0 } });
    const question = { rules: puzzle.rules, moves: state.played, solution: state.rest, move };
    const answer = await engine.call("attempt", question);
    if (answer.verdict !== "right") noteAid(puzzle);
    playSound(answer.verdict === "right" ? "move" : "refused");
    setState(
      answer.verdict === "right"
        ? { ...state, played: [...state.played, move], rest: answer.line, hints: 0 }
        : { ...state, helped: true, trial: { move, attempt: answer, shown: 0 } },
    );
  }

  return {
    state,
    solved,
    error,
    attempt: (move: string) =>
      attempt(move).catch((failure: unknown) => {
        setError(failure);
        setState(state);
      }),
    hint(): void {
      noteAid(puzzle);
      setState({ ...state, trial: undefined, hints: state.hints + 1, helped: true });
    },
    retry: () => setState(state.trial ? { ...state, trial: undefined } : { ...start, helped: state.helped }),
    /** Given whose turn the board shows, sets off any move that plays itself. Returns how to call that off. */
    advance(turn: Side | undefined): () => void {
      const next = turn && selfPlayed(state, turn === puzzle.turn);
      const timer = next && setTimeout(() => setState(next), STEP_MS);
      return () => clearTimeout(timer);
    },
  };
}
