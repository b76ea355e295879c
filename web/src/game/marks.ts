// Turns what the core says about a position into marks for the board.
import { readPosition } from "../board/position.ts";
import { type Mark, type OfferedMove, stepOf, type Tone } from "../board/types.ts";
import type { GameView, LegalMove, Verdict } from "../core/protocol.ts";
import type { Evidence, Hint } from "../core/study-protocol.ts";
import type { Settings } from "../store/settings.ts";
import { say, t } from "../words/index.ts";
import type { Remark } from "./use-viewing.ts";

export type Coaching = Pick<Settings, "coachCaptures" | "coachKingLines" | "coachRepetition">;

/** The latest captures with their captors, and the ending's outline or else the king's open lines. */
export function marksOf(view: GameView, kingLines: boolean): Mark[] {
  const last = view.plies.at(-1);
  const captures = last?.captures ?? [];
  const captors = new Set(captures.flatMap(({ by }) => by).filter((square) => square !== last?.step?.to));
  // The computer answers within a second, so the captures of the move before stay too.
  const occupied = readPosition(view.position);
  const fallen = view.plies
    .slice(-2)
    .flatMap((ply) => ply.captures)
    .filter(({ square }) => !occupied.has(square));
  const marks: Mark[] = [
    ...fallen.map(
      ({ square, piece }): Mark => ({
        kind: "fallen",
        square,
        piece,
        note: t.board.fallen({ piece: t.core.piece.one(piece) }),
      }),
    ),
    ...[...captors].map((square): Mark => ({ kind: "ring", square, tone: "info" })),
  ];
  if (view.outcome) {
    const tone = view.outcome.winner === "attackers" ? "danger" : "good";
    return [...marks, { kind: "outline", squares: view.outcome.squares, tone, note: t.board.decided }];
  }
  return kingLines
    ? [...marks, ...view.kingLines.map((line): Mark => ({ kind: "lane", ...line, tone: "danger" }))]
    : marks;
}

export const refusalMarks = ({ square }: Verdict): Mark[] =>
  square ? [{ kind: "ring", square, tone: "danger" }] : [];

export function offeredMoves(view: GameView, coaching: Coaching): OfferedMove[] {
  return view.legal.map(({ from, to, captures, repetition }) => ({
    from,
    to,
    captures: coaching.coachCaptures ? captures : undefined,
    warning: coaching.coachRepetition && repetition ? t.play.repetition[repetition] : undefined,
  }));
}

export const legalMove = (view: GameView, { from, to }: OfferedMove): LegalMove | undefined =>
  view.legal.find((move) => move.from === from && move.to === to);

/** More squares than this are shown as an area. */
const MOST_RINGS = 4;

/** What a reason points at: squares, and a threat or the king's route. */
export function evidenceMarks({ squares, path }: Evidence, tone: Tone): Mark[] {
  const note = t.board.pointedAt;
  const area: Mark[] =
    squares.length > MOST_RINGS
      ? [{ kind: "outline", squares: [...squares], tone, note }]
      : squares.map((square) => ({ kind: "ring", square, tone, note }));
  return [...area, ...path.map((move): Mark => ({ kind: "lane", ...stepOf(move), tone }))];
}

/** None for a pass. */
export function arrowOf(move: string | undefined, tone: Tone, weight = 1): Mark[] {
  return move?.includes("-") ? [{ kind: "arrow", ...stepOf(move), tone, weight }] : [];
}

/** A hint in words and on the board. A move that it prepares is a thinner arrow. */
export function hintRemark({ move, reason, shownBy }: Hint): Remark {
  const later = shownBy?.topic !== "win-missed" && shownBy?.line[2];
  return {
    text: [stepOf(move).to ? t.play.hintIs({ move }) : t.play.endRun, say(reason)].filter(Boolean).join(" "),
    tone: "good",
    marks: [
      ...(shownBy ? evidenceMarks(shownBy, "info") : []),
      ...arrowOf(later || undefined, "info", 0.6),
      ...arrowOf(move, "good"),
    ],
  };
}
