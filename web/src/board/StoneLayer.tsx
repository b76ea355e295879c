import { useMemo, useRef } from "preact/hooks";
import { StoneIcon } from "./art/Stones.tsx";
import type { Cell, Geometry } from "./geometry.ts";
import type { Pieces } from "./position.ts";
import { type Stone, trackStones } from "./tracking.ts";
import type { Square, Step } from "./types.ts";

/** A stone that is not on its square: under the pointer, or dropped and waiting for the host's answer. */
export interface Carried {
  from: Square;
  centre: Cell;
  dropped: boolean;
}

interface Props {
  pieces: Pieces;
  geometry: Geometry;
  lastMove?: Step;
  carried?: Carried;
}

const placed = ({ x, y }: Cell) => ({ transform: `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%)` });

export function StoneLayer({ pieces, geometry, lastMove, carried }: Props) {
  const previous = useRef<Stone[]>([]);
  const stones = useMemo(() => {
    previous.current = trackStones(previous.current, pieces, lastMove);
    return previous.current;
  }, [pieces]);
  const ghost = carried && !carried.dropped ? pieces.get(carried.from) : undefined;

  return (
    <div class="stones" aria-hidden="true">
      {carried && ghost && (
        <div class="stone ghost" style={placed(geometry.centre(carried.from))}>
          <StoneIcon piece={ghost} />
        </div>
      )}
      {stones.map(({ id, square, piece, leaving }) => {
        const held = !leaving && carried?.from === square ? carried : undefined;
        const state = leaving ? "leaving" : held ? (held.dropped ? "dropped" : "carried") : "";
        return (
          <div key={id} class={`stone ${state}`} style={placed(held?.centre ?? geometry.centre(square))}>
            <StoneIcon piece={piece} />
          </div>
        );
      })}
    </div>
  );
}
