// Everything drawn on the wood or over the stones, in cell units. Each kind has its own shape, so none relies on colour.
import "./marks.css";
import { stoneHref } from "./art/Stones.tsx";
import type { Geometry } from "./geometry.ts";
import type { Mark, OfferedMove, Square, Step } from "./types.ts";

const STAR = "m0-.34.1.21.23.03-.17.16.04.23L0 .18l-.2.11.04-.23-.17-.16.23-.03z";
const CROSS = "m-.17-.17.34.34m0-.34-.34.34";
const ARROW = { tail: 0.3, head: 0.42, width: 0.1, barb: 0.27 };

function at(geometry: Geometry, square: Square): string {
  const { x, y } = geometry.centre(square);
  return `translate(${x} ${y})`;
}

/** A frame whose x axis runs from one square to the other, and the length between them. */
function along(geometry: Geometry, { from, to }: Step): { transform: string; length: number } {
  const [start, end] = [geometry.centre(from), geometry.centre(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return { transform: `${at(geometry, from)} rotate(${degrees})`, length: Math.hypot(dx, dy) };
}

function arrowPath(length: number, weight: number): string {
  const [width, barb] = [ARROW.width * weight, ARROW.barb * (0.5 + weight / 2)];
  const tip = length + 0.08;
  const neck = tip - ARROW.head;
  return `M${ARROW.tail} ${-width}H${neck}V${-barb}L${tip} 0 ${neck} ${barb}V${width}H${ARROW.tail}z`;
}

function Drawn({ mark, geometry }: { mark: Mark; geometry: Geometry }) {
  switch (mark.kind) {
    case "ring":
      return <circle class={`mark-ring ${mark.tone}`} r=".46" transform={at(geometry, mark.square)} />;
    case "target":
      return <path class="mark-target" d={STAR} transform={at(geometry, mark.square)} />;
    case "cross":
    case "fallen":
      return (
        <g
          class="mark-fallen"
          transform={`${at(geometry, mark.square)} scale(${mark.kind === "cross" ? 1.6 : 1})`}
        >
          {mark.kind === "fallen" && (
            <use href={stoneHref(mark.piece)} x="-.4" y="-.4" width=".8" height=".8" />
          )}
          <path class="halo" d={CROSS} />
          <path d={CROSS} />
        </g>
      );
    case "outline": {
      const cells = mark.squares.map((square) => geometry.cell(square));
      return (
        <g class={`mark-outline ${mark.tone}`}>
          <path class="wash" d={cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("")} />
          <path class="halo" d={geometry.border(mark.squares)} />
          <path d={geometry.border(mark.squares)} />
        </g>
      );
    }
    case "lane": {
      const { transform, length } = along(geometry, mark);
      const head = `M${length - 0.1}-.18l.2.18-.2.18`;
      return (
        <g class={`mark-lane ${mark.tone}`} transform={transform}>
          <path class="dashes halo" d={`M.55 0H${length - 0.1}`} />
          <path class="halo" d={head} />
          <path class="dashes" d={`M.55 0H${length - 0.1}`} />
          <path d={head} />
        </g>
      );
    }
    case "arrow": {
      const { transform, length } = along(geometry, mark);
      return (
        <path
          class={`mark-arrow ${mark.tone}`}
          d={arrowPath(length, mark.weight ?? 1)}
          transform={transform}
        />
      );
    }
  }
}

/** Arrows, rings and crosses lie over the stones; the rest lies under them. */
export function Marks(props: { marks: readonly Mark[]; geometry: Geometry; layer: "under" | "over" }) {
  const isOver = (mark: Mark) => ["arrow", "ring", "cross"].includes(mark.kind);
  return props.marks
    .filter((mark) => isOver(mark) === (props.layer === "over"))
    .map((mark) => <Drawn key={JSON.stringify(mark)} mark={mark} geometry={props.geometry} />);
}

export function LastMove({ step, geometry }: { step: Step; geometry: Geometry }) {
  const { transform, length } = along(geometry, step);
  return (
    <g class="last-move">
      <g transform={transform}>
        <rect class="wash" x="-.5" y="-.5" width={length + 1} height="1" />
        <circle r=".15" />
        <path d={`M.15 0H${length - 0.47}`} />
      </g>
      <rect x="-.47" y="-.47" width=".94" height=".94" rx=".1" transform={at(geometry, step.to)} />
    </g>
  );
}

function Destination({ move }: { move: OfferedMove }) {
  if (move.warning)
    return (
      <path class="warning" fill-rule="evenodd" d="M0-.28.3.24H-.3zm-.03.15v.2h.06v-.2zm0 .25v.06h.06V.12z" />
    );
  if (move.captures?.length) return <path class="capturing" d="M0-.27.27 0 0 .27-.27 0z" />;
  return <circle r=".14" />;
}

/** The picked-up piece's square and where it may go. */
export function Choices(props: { selected: Square; moves: readonly OfferedMove[]; geometry: Geometry }) {
  const { selected, moves, geometry } = props;
  return (
    <g class="choices">
      <rect
        class="selected"
        x="-.47"
        y="-.47"
        width=".94"
        height=".94"
        rx=".1"
        transform={at(geometry, selected)}
      />
      {moves.map((move) => (
        <g key={move.to} transform={at(geometry, move.to)}>
          <Destination move={move} />
        </g>
      ))}
    </g>
  );
}
