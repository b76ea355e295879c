import "./board.css";
import { stoneHref } from "./art/Stones.tsx";
import { Geometry } from "./geometry.ts";
import { Marks } from "./Marks.tsx";
import { readPosition } from "./position.ts";
import { Surface } from "./Surface.tsx";
import type { BoardPlan, Mark } from "./types.ts";

interface Props {
  plan: BoardPlan;
  position: string;
  marks?: readonly Mark[];
  /** Without a label the diagram is decoration, hidden from screen readers. */
  label?: string;
}

/** On a larger board the stones are too small to show their shading, which is slow to paint by the thousand. */
const DETAILED_SIZE = 7;

/** A still picture of a position, for lists and explanations. */
export function Diagram({ plan, position, marks = [], label }: Props) {
  const geometry = new Geometry(plan.size);
  return (
    <svg
      class="diagram"
      viewBox={`0 0 ${plan.size} ${plan.size}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Surface plan={{ ...plan, homes: "" }} geometry={geometry} grain={false} />
      <Marks marks={marks} geometry={geometry} layer="under" />
      {[...readPosition(position)].map(([square, piece]) => {
        const { x, y } = geometry.cell(square);
        return plan.size > DETAILED_SIZE && piece.role === "soldier" ? (
          <circle key={square} class={`counter ${piece.side}`} cx={x + 0.5} cy={y + 0.5} r=".39" />
        ) : (
          <use key={square} href={stoneHref(piece)} x={x} y={y} width="1" height="1" />
        );
      })}
      <Marks marks={marks} geometry={geometry} layer="over" />
    </svg>
  );
}
