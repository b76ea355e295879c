import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";

/** Squares narrower than this are hard to hit with a finger. */
const SMALL_SQUARE_PX = 31;

/** A toolbar button that magnifies the board, offered only where the squares are small. */
export function useMagnifier(size: number) {
  const [wanted, setWanted] = useState(false);
  const offered = Math.min(innerWidth, innerHeight) / size < SMALL_SQUARE_PX;
  const button = offered && (
    <Button icon="zoom" pressed={wanted} onClick={() => setWanted(!wanted)}>
      {t.play.zoom}
    </Button>
  );
  return { on: offered && wanted, button };
}
