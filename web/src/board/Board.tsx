import "./board.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../words/index.ts";
import { type Drawing, useDrawing } from "./drawing.ts";
import { Geometry } from "./geometry.ts";
import { type BoardInput, useBoardInput } from "./input.ts";
import { Choices, LastMove, Marks } from "./Marks.tsx";
import { readPosition } from "./position.ts";
import { type Premover, usePremove } from "./premove.ts";
import { Squares } from "./Squares.tsx";
import { StoneLayer } from "./StoneLayer.tsx";
import { Coordinates, Surface } from "./Surface.tsx";
import type { BoardPlan, Mark, OfferedMove, Square, Step } from "./types.ts";

export interface BoardProps extends BoardInput {
  plan: BoardPlan;
  position: string;
  lastMove?: Step;
  marks?: readonly Mark[];
  flipped?: boolean;
  /** Draws the board larger than its box, to be scrolled: for big boards on small screens. */
  magnified?: boolean;
  premover?: Premover;
  drawing?: Drawing;
}

const NO_MARKS: readonly Mark[] = [];

function victimsOf(choices: readonly OfferedMove[]): Mark[] {
  const squares = new Set(choices.flatMap((move) => move.captures ?? []));
  return [...squares].map((square) => ({ kind: "ring", square, tone: "danger", note: t.board.canBeTaken }));
}

/** Keeps the last move, or else the centre, in sight on a magnified board. */
function useFollowing(magnified: boolean | undefined, geometry: Geometry, square: Square | undefined) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box || !magnified) return;
    const { x, y } = square ? geometry.centre(square) : { x: geometry.size / 2, y: geometry.size / 2 };
    const offset = (cells: number) => (cells / geometry.size) * box.scrollWidth - box.clientWidth / 2;
    box.scrollTo(offset(x), offset(y));
  }, [magnified, geometry, square]);
  return frame;
}

/** The playable board. It knows no rules: the host hands it a position and the moves to allow. */
export function Board(props: BoardProps) {
  const { plan, position, lastMove, marks = NO_MARKS, flipped = false, moves = [] } = props;
  const geometry = useMemo(() => new Geometry(plan.size, flipped), [plan.size, flipped]);
  const pieces = useMemo(() => readPosition(position), [position]);
  const premove = usePremove(props, props.premover);
  const drawn = useDrawing(props.drawing, position, geometry);
  const input = useBoardInput(drawn.input ?? premove.input, pieces, geometry);
  const { selected, carried } = input;
  const choices = useMemo(
    () => (moves === "any" ? [] : moves.filter((move) => move.from === selected)),
    [props.moves, selected],
  );
  const allMarks = [...marks, ...victimsOf(choices), ...premove.marks, ...drawn.marks];
  const surface = useMemo(() => <Surface plan={plan} geometry={geometry} />, [plan, geometry]);
  const hovered = carried && !carried.dropped ? geometry.square(carried.centre) : undefined;
  const frame = useFollowing(props.magnified, geometry, lastMove?.to);
  const viewBox = `0 0 ${plan.size} ${plan.size}`;

  return (
    <div ref={frame} class={props.magnified ? "board-window magnified" : "board-window"}>
      <div class="board" style={{ "--size": plan.size }}>
        <svg class="frame-grain" viewBox="0 0 1 1" aria-hidden="true">
          <use href="#grain" width="1" height="1" />
        </svg>
        <Coordinates geometry={geometry} />
        <div class={drawn.input ? "field with-pen" : "field"} {...drawn.pointer}>
          <svg class="surface" viewBox={viewBox} aria-hidden="true">
            {surface}
          </svg>
          <svg viewBox={viewBox} aria-hidden="true">
            {lastMove && <LastMove step={lastMove} geometry={geometry} />}
            <Marks marks={allMarks} geometry={geometry} layer="under" />
            {selected && <Choices selected={selected} moves={choices} geometry={geometry} />}
            {hovered && (
              <circle
                class="drop-halo"
                cx={geometry.centre(hovered).x}
                cy={geometry.centre(hovered).y}
                r=".9"
              />
            )}
          </svg>
          <StoneLayer
            key={plan.size}
            pieces={pieces}
            geometry={geometry}
            lastMove={lastMove}
            carried={carried}
          />
          <svg viewBox={viewBox} aria-hidden="true">
            <Marks marks={allMarks} geometry={geometry} layer="over" />
          </svg>
          <Squares
            label={t.board.label({ size: plan.size })}
            plan={plan}
            geometry={geometry}
            pieces={pieces}
            marks={allMarks}
            choices={choices}
            input={input}
            waiting={!props.movable}
          />
        </div>
      </div>
    </div>
  );
}
