import type { GameView } from "../core/protocol.ts";
import { Question } from "../ui/Dialog.tsx";
import { t } from "../words/index.ts";
import type { Coaching } from "./marks.ts";

/** A move that would end the game by repetition. */
export interface DoubtfulMove {
  move: string;
  effect: "draws" | "wins" | "loses";
}

/** Nothing for a move that needs no warning, or if the user wants none. */
export function doubtAbout(view: GameView, move: string, coaching: Coaching): DoubtfulMove | undefined {
  const effect = view.legal.find((legal) => legal.move === move)?.repetition;
  return effect && effect !== "repeats" && coaching.coachRepetition ? { move, effect } : undefined;
}

interface Props {
  move: DoubtfulMove;
  onPlay: (move: string) => unknown;
  onClose: () => void;
}

export function RepetitionQuestion({ move: { move, effect }, onPlay, onClose }: Props) {
  return (
    <Question
      title={t.play.repetitionTitle}
      text={t.play.repetitionQuestion[effect]}
      answers={[{ label: effect === "wins" ? t.play.playIt : t.play.playAnyway, act: () => onPlay(move) }]}
      onClose={onClose}
    />
  );
}
