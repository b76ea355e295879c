import "./game.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ply } from "../core/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";

interface Props {
  plies: readonly Ply[];
  /** How many moves the board shows. */
  shown: number;
  onShow: (count: number) => void;
  /** Written after the moves, such as `??`. */
  signs?: readonly string[];
  /** Beside the buttons that step through the game. */
  children?: ComponentChildren;
}

/** Indices of plies, a round at a time: the opener's move or run of moves, then the other side's. */
function roundsOf(plies: readonly Ply[]): number[][] {
  const rounds: number[][] = [];
  for (const [index, { side }] of plies.entries()) {
    if (side === plies[0]?.side && side !== plies[index - 1]?.side) rounds.push([]);
    rounds.at(-1)?.push(index);
  }
  return rounds;
}

/** The left and right arrow keys step through the game, unless the board or a field is using them. */
function useArrowKeys(step: (by: number) => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const busy =
        event.defaultPrevented ||
        event.altKey ||
        (event.target as Element).closest("input, textarea, select, dialog");
      if (!busy && event.key === "ArrowLeft") step(-1);
      if (!busy && event.key === "ArrowRight") step(1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [step]);
}

/** The buttons and keys that step through a line of `count` moves. */
export function Stepper({ count, shown, onShow, children }: Omit<Props, "plies"> & { count: number }) {
  const step = (by: number) => onShow(Math.max(0, Math.min(count, shown + by)));
  useArrowKeys(step);
  return (
    <div class="moves-foot">
      <Button
        look="quiet"
        icon="first"
        label={t.play.toStart}
        disabled={shown === 0}
        onClick={() => onShow(0)}
      />
      <Button
        look="quiet"
        icon="back"
        label={t.play.previous}
        repeatable
        disabled={shown === 0}
        onClick={() => step(-1)}
      />
      <Button
        look="quiet"
        icon="forward"
        label={t.play.next}
        repeatable
        disabled={shown === count}
        onClick={() => step(1)}
      />
      <Button
        look="quiet"
        icon="last"
        label={t.play.toEnd}
        disabled={shown === count}
        onClick={() => onShow(count)}
      />
      {children}
    </div>
  );
}

export function MoveList({ plies, shown, onShow, signs, children }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would scroll the page too and take the board away.
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current]");
    box?.scrollTo(
      (current?.offsetLeft ?? 0) - box.clientWidth / 2,
      (current?.offsetTop ?? 0) - box.clientHeight / 2,
    );
  }, [shown, plies.length]);

  const button = (index: number) => {
    const ply = plies[index];
    return (
      <button
        key={index}
        type="button"
        tabIndex={index === Math.max(0, shown - 1) ? 0 : -1}
        aria-current={index === shown - 1 ? "step" : undefined}
        onClick={() => onShow(index + 1)}
      >
        {ply?.move}
        {signs?.[index] && <strong class="captures">{signs[index]}</strong>}
        {ply && ply.captures.length > 0 && <span class="captures">×{ply.captures.length}</span>}
      </button>
    );
  };

  return (
    <section class="moves card" aria-label={t.play.moves}>
      <ol ref={list} data-empty={t.play.noMoves}>
        {roundsOf(plies).map((round) => (
          <li key={round[0]}>{round.map(button)}</li>
        ))}
      </ol>
      <Stepper shown={shown} count={plies.length} onShow={onShow}>
        {children}
      </Stepper>
    </section>
  );
}
