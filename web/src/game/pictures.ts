// A position as a PNG, and a game as a GIF, which is the one animation that every chat and forum shows.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { Painter, type Scene } from "../board/painting.ts";
import type { Step } from "../board/types.ts";
import { referee } from "../core/index.ts";
import type { Line } from "../core/protocol.ts";
import { t } from "../words/index.ts";

const PICTURE_PX = 1080;
const ANIMATION_PX = 540;
const COLOURS = 63;
const PAUSE_MS = { move: 800, end: 3000 };
/** A frame is drawn over the one before. */
const KEEP_FRAME = 1;

async function easelFor(rules: string, pixels: number) {
  const pen = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels }).getContext(
    "2d",
    { willReadFrequently: true },
  );
  if (!pen) throw new Error(t.share.noCanvas);
  const painter = new Painter(pen, (await referee.call("rules", { rules })).plan);
  const pixelsOf = (scene: Scene): Uint8ClampedArray => {
    painter.paint(scene);
    return pen.getImageData(0, 0, pixels, pixels).data;
  };
  return { canvas: pen.canvas, painter, pixelsOf };
}

async function sceneAfter({ rules, moves }: Line, count: number): Promise<Scene> {
  const { position, plies } = await referee.call("game", { rules, moves: moves.slice(0, count) });
  return { position, lastMove: plies.at(-1)?.step };
}

export async function pictureOf(line: Line, shapes?: readonly Step[]): Promise<Blob> {
  const { canvas, painter } = await easelFor(line.rules, PICTURE_PX);
  painter.paint({ ...(await sceneAfter(line, line.moves.length)), shapes });
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(t.share.noCanvas)))),
  );
}

export async function animationOf(
  line: Line,
  signal: AbortSignal,
  onProgress: (moves: number) => void,
): Promise<Blob> {
  const { pixelsOf } = await easelFor(line.rules, ANIMATION_PX);
  // The position after one move has every colour.
  const colours = quantize(pixelsOf(await sceneAfter(line, 1)), COLOURS);
  const unchanged = colours.length;
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (let count = 0; count <= line.moves.length; count++) {
    signal.throwIfAborted();
    const frame = applyPalette(pixelsOf(await sceneAfter(line, count)), colours);
    gif.writeFrame(
      frame.map((colour, at) => (colour === before?.[at] ? unchanged : colour)),
      ANIMATION_PX,
      ANIMATION_PX,
      {
        palette: before ? undefined : [...colours, [0, 0, 0]],
        delay: count === line.moves.length ? PAUSE_MS.end : PAUSE_MS.move,
        transparent: true,
        transparentIndex: unchanged,
        dispose: KEEP_FRAME,
      },
    );
    before = frame;
    onProgress(count);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
