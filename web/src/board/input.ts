// Tap-tap, drag and keyboard, all ending in the same `choose`.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Geometry } from "./geometry.ts";
import type { Pieces } from "./position.ts";
import type { Carried } from "./StoneLayer.tsx";
import type { OfferedMove, Side, Square } from "./types.ts";

export interface BoardInput {
  /** Whose pieces can be picked up. Without it the board only shows. */
  movable?: Side | "both";
  /** The moves to allow; `any` allows every move, for an editor. */
  moves?: readonly OfferedMove[] | "any";
  /** A dropped stone rests on its new square until the promise settles. */
  onMove?: (move: OfferedMove) => void | Promise<void>;
  /** A move that was not offered, or (with `to` missing) a piece that cannot be picked up. */
  onRefused?: (from: Square, to?: Square) => void;
  /** Takes over taps and Enter; dragging still moves. */
  onSquare?: (square: Square) => void;
  /** Given while something waits that a tap or Escape calls off. */
  onCancel?: () => void;
}

/** A press becomes a drag after this many pixels, so that a shaky tap stays a tap. */
const DRAG_THRESHOLD_PX = 6;

interface Press {
  from: Square;
  start: Cell;
  /** The click that follows this press has nothing left to do. */
  spent: boolean;
  down: boolean;
  dragging: boolean;
}

export function pointIn(event: PointerEvent, size: number): Cell {
  const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * size,
    y: ((event.clientY - box.top) / box.height) * size,
  };
}

export function useBoardInput(input: BoardInput, pieces: Pieces, geometry: Geometry) {
  const [selected, select] = useState<Square>();
  const [carried, carry] = useState<Carried>();
  const press = useRef<Press>();

  function putDown() {
    select(undefined);
    carry(undefined);
    if (press.current) press.current = { ...press.current, down: false, dragging: false };
  }
  // A piece that is in hand as the opponent moves stays there.
  useLayoutEffect(() => {
    if (!selected || !canPick(selected)) putDown();
  }, [pieces, input.movable]);

  function letGo() {
    input.onCancel?.();
    putDown();
  }

  function canPick(square: Square): boolean {
    const piece = pieces.get(square);
    return piece !== undefined && (input.movable === "both" || input.movable === piece.side);
  }

  function offered(from: Square, to: Square): OfferedMove | undefined {
    if (input.moves === "any") return { from, to };
    return input.moves?.find((move) => move.from === from && move.to === to);
  }

  async function attempt(from: Square, to: Square) {
    const move = offered(from, to);
    if (!move) return input.onRefused?.(from, to);
    select(undefined);
    await input.onMove?.(move);
  }

  function choose(square: Square) {
    if (input.onSquare) return input.onSquare(square);
    input.onCancel?.();
    if (square === selected) select(undefined);
    else if (canPick(square)) select(square);
    else if (selected) void attempt(selected, square);
    else if (pieces.has(square)) input.onRefused?.(square);
  }

  function onPointerDown(event: PointerEvent) {
    if (!event.isPrimary || event.button !== 0) return;
    const from = geometry.square(pointIn(event, geometry.size));
    press.current = undefined;
    if (!from || !canPick(from)) return;
    const spent = !input.onSquare && from !== selected;
    press.current = {
      from,
      start: { x: event.clientX, y: event.clientY },
      spent,
      down: true,
      dragging: false,
    };
    if (spent) select(from);
    input.onCancel?.();
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (!held?.down || !event.isPrimary) return;
    if (!held.dragging) {
      if (Math.hypot(event.clientX - held.start.x, event.clientY - held.start.y) < DRAG_THRESHOLD_PX) return;
      held.dragging = true;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    }
    carry({ from: held.from, centre: pointIn(event, geometry.size), dropped: false });
  }

  async function onPointerUp(event: PointerEvent) {
    const held = press.current;
    if (!held?.down || !event.isPrimary) return;
    held.down = false;
    if (!held.dragging) return;
    held.spent = true;
    const to = geometry.square(pointIn(event, geometry.size));
    if (to && to !== held.from) {
      if (offered(held.from, to)) carry({ from: held.from, centre: geometry.centre(to), dropped: true });
      await attempt(held.from, to);
    }
    carry(undefined);
  }

  function onClick(event: MouseEvent) {
    // A screen reader's click comes with no press before it, and has a `detail` of 0.
    const spent = press.current?.spent && event.detail > 0;
    press.current = undefined;
    const square = (event.target as HTMLElement).dataset.square;
    if (square && !spent) choose(square);
  }

  const pointer = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: putDown, onClick };
  return { selected, carried, hasHold: Boolean(selected || input.onCancel), canPick, choose, letGo, pointer };
}

/** Where a key takes the focus, as in any ARIA grid; nothing for other keys. */
export function stepFocus(key: string, from: Square, geometry: Geometry): Square | undefined {
  const { x, y } = geometry.cell(from);
  const last = geometry.size - 1;
  const targets: Record<string, Cell> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: last, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: last },
  };
  const target = targets[key];
  return target && (geometry.square(target) ?? from);
}
