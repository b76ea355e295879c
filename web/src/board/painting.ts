// A board on a canvas, for files that leave the app. Flat colours keep an animation small.
import { fileName, Geometry } from "./geometry.ts";
import { letterOf, readPosition } from "./position.ts";
import { type Ground, groundsOf } from "./Surface.tsx";
import { type BoardPlan, opponent, type Piece, type Square, type Step } from "./types.ts";

export interface Scene {
  position: string;
  lastMove?: Step;
  /** Arrows, and circles where a step goes nowhere. */
  shapes?: readonly Step[];
}

/** In squares. */
const FRAME = 0.55;
const INK = {
  frame: "#4a2a15",
  wood: "#e6c28c",
  line: "#5e3715",
  letters: "#f0d9b0",
  last: "#17458f",
  drawn: "#6a1b8a",
};
const GROUNDS: Record<Ground, string> = {
  throne: "#8f4f2a",
  corner: "#8f4f2a",
  camp: "#c99a5c",
  attackers: "#d9ae73",
  defenders: "#f0d6a8",
};
const STONES = { attackers: "#1c2027", defenders: "#fffaf0", king: "#f4c13d" };
const CROWN = "M-.22.17-.26-.14-.11-.02 0-.22.11-.02.26-.14.22.17z";

/** Paints scenes of one game on a square canvas. */
export class Painter {
  private readonly geometry: Geometry;
  private readonly unit: number;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly plan: BoardPlan,
  ) {
    this.geometry = new Geometry(plan.size);
    this.unit = pen.canvas.width / (plan.size + 2 * FRAME);
  }

  paint({ position, lastMove, shapes = [] }: Scene): void {
    this.pen.setTransform(this.unit, 0, 0, this.unit, FRAME * this.unit, FRAME * this.unit);
    this.board();
    if (lastMove) this.arrow(lastMove, INK.last, 0.07, 0.42);
    for (const [square, piece] of readPosition(position)) this.stone(square, piece);
    for (const shape of shapes) {
      if (shape.from === shape.to) this.stroke(this.circle(shape.from, 0.45), INK.drawn, 0.12);
      else this.arrow(shape, INK.drawn, 0.14, 0);
    }
  }

  private fill(path: string, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fill(new Path2D(path));
  }

  private stroke(path: string, colour: string, width: number): void {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
    this.pen.stroke(new Path2D(path));
  }

  /** In pixels, since browsers will not set type that is less than one high. */
  private write(text: string, x: number, y: number, colour: string): void {
    this.pen.save();
    this.pen.scale(1 / this.unit, 1 / this.unit);
    Object.assign(this.pen, {
      fillStyle: colour,
      font: `600 ${0.36 * this.unit}px sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    this.pen.fillText(text, x * this.unit, y * this.unit);
    this.pen.restore();
  }

  private circle(square: Square, radius: number): string {
    const { x, y } = this.geometry.centre(square);
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  }

  private board(): void {
    const { size } = this.plan;
    const box = (x: number, y: number, side: number) => `M${x} ${y}h${side}v${side}h${-side}z`;
    this.fill(box(-1, -1, size + 2), INK.frame);
    this.fill(box(0, 0, size), INK.wood);
    for (const [square, ground] of groundsOf(this.plan)) {
      const { x, y } = this.geometry.cell(square);
      this.fill(box(x, y, 1), GROUNDS[ground]);
    }
    for (let place = 0; place < size; place++) {
      const { x, y } = this.geometry.centre(`${fileName(place)}${place + 1}`);
      this.stroke(`M${place} 0V${size}M0 ${place}H${size}`, INK.line, 0.025);
      this.write(fileName(place), x, size + FRAME / 2, INK.letters);
      this.write(String(place + 1), -FRAME / 2, y, INK.letters);
    }
  }

  private stone(square: Square, piece: Piece): void {
    const { x, y } = this.geometry.centre(square);
    const outline = this.circle(square, 0.39);
    this.fill(outline, STONES[piece.role === "king" ? "king" : piece.side]);
    this.stroke(outline, INK.frame, 0.05);
    if (piece.role === "king") {
      this.pen.translate(x, y);
      this.fill(CROWN, INK.frame);
      this.pen.translate(-x, -y);
    } else if (piece.role !== "soldier") {
      this.write(letterOf(piece).toUpperCase(), x, y, STONES[opponent(piece.side)]);
    }
  }

  /** It stops `short` of the centre, where a stone would hide its head. */
  private arrow({ from, to }: Step, colour: string, width: number, short: number): void {
    const [start, end] = [this.geometry.centre(from), this.geometry.centre(to)];
    const tip = Math.hypot(end.x - start.x, end.y - start.y) - short;
    this.pen.save();
    this.pen.translate(start.x, start.y);
    this.pen.rotate(Math.atan2(end.y - start.y, end.x - start.x));
    this.stroke(`M0 0H${tip}m-.22-.18.22.18-.22.18`, colour, width);
    this.pen.restore();
  }
}
