// Arrows and circles drawn by hand: with the right mouse button, or with any input while the pen is out.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../words/index.ts";
import type { Geometry } from "./geometry.ts";
import { type BoardInput, pointIn } from "./input.ts";
import type { Mark, Square, Step } from "./types.ts";

/** A shape from a square to itself is a circle. */
export interface Drawing {
  shapes: readonly Step[];
  /** Adds the shape, or takes it away if it is there. */
  onToggle(shape: Step): void;
  pen?: boolean;
}

const RIGHT_BUTTON = 2;

export function toggled<Shape extends Step>(shapes: readonly Shape[], shape: Shape): Shape[] {
  const others = shapes.filter(({ from, to }) => from !== shape.from || to !== shape.to);
  return others.length < shapes.length ? others : [...shapes, shape];
}

const marksOfShapes = (shapes: readonly Step[]): Mark[] =>
  shapes.map(({ from, to }) =>
    from === to
      ? { kind: "ring", square: from, tone: "drawn", note: t.board.circled }
      : { kind: "arrow", from, to, tone: "drawn", note: t.board.arrowTo({ square: to }) },
  );

/** Without a host that keeps them, shapes last as long as the position. */
export function useDrawing(kept: Drawing | undefined, position: string, geometry: Geometry) {
  const [own, setOwn] = useState<readonly Step[]>([]);
  const [anchor, setAnchor] = useState<Square>();
  const pressed = useRef<Square>();
  const { shapes, onToggle, pen } = kept ?? {
    shapes: own,
    onToggle: (shape: Step) => setOwn(toggled(own, shape)),
  };
  useEffect(() => {
    setOwn((before) => (before.length > 0 ? [] : before));
    setAnchor(undefined);
  }, [position, pen]);

  function finish(from: Square, to: Square): void {
    setAnchor(undefined);
    onToggle({ from, to });
  }
  const squareAt = (event: PointerEvent) => geometry.square(pointIn(event, geometry.size));
  const input: BoardInput | undefined = pen
    ? {
        onSquare: (square) => (anchor ? finish(anchor, square) : setAnchor(square)),
        onCancel: anchor ? () => setAnchor(undefined) : undefined,
      }
    : undefined;
  const begun: Mark[] = anchor
    ? [{ kind: "outline", squares: [anchor], tone: "drawn", note: t.board.drawingFrom }]
    : [];
  return {
    input,
    marks: [...marksOfShapes(shapes), ...begun],
    pointer: {
      onContextMenu: (event: Event) => event.preventDefault(),
      onPointerDown(event: PointerEvent): void {
        pressed.current = pen || event.button === RIGHT_BUTTON ? squareAt(event) : undefined;
      },
      onPointerUp(event: PointerEvent): void {
        const [from, to] = [pressed.current, squareAt(event)];
        pressed.current = undefined;
        // The pen's tap on one square arrives as a click.
        if (from && to && (from !== to || event.button === RIGHT_BUTTON)) finish(from, to);
      },
    },
  };
}
