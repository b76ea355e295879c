import { fileName, type Geometry } from "./geometry.ts";
import { readPosition } from "./position.ts";
import type { BoardPlan, Square } from "./types.ts";

export type Ground = "throne" | "corner" | "camp" | "defenders" | "attackers";

const CARVINGS: Record<Ground, string> = {
  throne: "helmet",
  corner: "knot",
  camp: "tent",
  defenders: "shield",
  attackers: "axes",
};

/** The marked squares. A later kind covers an earlier one, as the throne covers the king's starting square. */
export function groundsOf(plan: BoardPlan): Map<Square, Ground> {
  const grounds = new Map<Square, Ground>();
  for (const [square, piece] of readPosition(plan.homes)) grounds.set(square, piece.side);
  for (const square of plan.camps) grounds.set(square, "camp");
  for (const square of plan.corners) grounds.set(square, "corner");
  for (const square of plan.throne) grounds.set(square, "throne");
  return grounds;
}

function gridLines(size: number, shift: number): string {
  const lines = Array.from({ length: size - 1 }, (_, index) => index + 1 + shift);
  return lines.map((at) => `M${at} 0V${size}M0 ${at}H${size}`).join("");
}

/** The playing surface in cell units, for use inside an SVG. */
export function Surface(props: { plan: BoardPlan; geometry: Geometry; grain?: boolean }) {
  const { plan, geometry, grain = true } = props;
  const { size } = plan;
  const marked = [...groundsOf(plan)].map(([square, ground]) => ({
    square,
    ground,
    ...geometry.cell(square),
  }));
  return (
    <>
      <rect class="wood" width={size} height={size} />
      {marked.map(({ square, ground, x, y }) => (
        <rect key={square} class={`inlay ${ground}`} x={x} y={y} width="1" height="1" />
      ))}
      {grain && <use href="#grain" width={size} height={size} />}
      <path class="groove-light" d={gridLines(size, 0.022)} />
      <path class="groove" d={gridLines(size, 0)} />
      {marked.map(({ square, ground, x, y }) => (
        <use
          key={square}
          class={`carving ${ground}`}
          href={`#carving-${CARVINGS[ground]}`}
          x={x}
          y={y}
          width="1"
          height="1"
        />
      ))}
    </>
  );
}

/** File letters and rank numbers on the frame. The squares carry their own names for screen readers. */
export function Coordinates({ geometry }: { geometry: Geometry }) {
  const rising = Array.from({ length: geometry.size }, (_, index) => index);
  const falling = [...rising].reverse();
  const [files, ranks] = geometry.flipped ? [falling, rising] : [rising, falling];
  return (
    <>
      <div class="coordinates files" aria-hidden="true">
        {files.map((file) => (
          <span key={file} data-label={fileName(file)} />
        ))}
      </div>
      <div class="coordinates ranks" aria-hidden="true">
        {ranks.map((rank) => (
          <span key={rank} data-label={rank + 1} />
        ))}
      </div>
    </>
  );
}
