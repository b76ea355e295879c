// Drawn shapes live in a move's comment, as PGN has them: `[%cal Ga1a4,Rb2b5] [%csl Gc3]`. So they are saved with it.
import { toggled } from "../board/drawing.ts";
import type { Step } from "../board/types.ts";

/** The colour's letter is kept for the program that wrote it. */
type Shape = Step & { colour?: string };

const COMMAND = / ?\[%c[as]l [A-Za-z\d,]*\]/g;
const SHAPE = /([A-Z])([a-s]\d\d?)([a-s]\d\d?)?/g;

export const wordsOf = (comment: string): string => comment.replace(COMMAND, "");

export function shapesOf(comment: string): Shape[] {
  const listed = (comment.match(COMMAND) ?? []).join().matchAll(SHAPE);
  return [...listed].map(([, colour, from = "", to = from]) => ({ colour, from, to }));
}

export function commentOf(words: string, shapes: readonly Shape[]): string {
  const command = (name: string, isCircle: boolean) => {
    const some = shapes.filter(({ from, to }) => (from === to) === isCircle);
    const list = some.map(({ colour = "G", from, to }) => colour + from + (isCircle ? "" : to));
    return list.length > 0 ? `[%${name} ${list.join()}]` : "";
  };
  return [words, command("cal", false), command("csl", true)].filter(Boolean).join(" ");
}

export const withShapeToggled = (comment: string, shape: Step): string =>
  commentOf(wordsOf(comment), toggled(shapesOf(comment), shape));
