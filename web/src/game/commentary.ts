// A game's moves and results in sentences, wherever it is played.
import type { Side } from "../board/types.ts";
import type { GameView, MatchState, Outcome, Ply } from "../core/protocol.ts";
import { say, t } from "../words/index.ts";

export function moveText({ piece, step, side }: Ply): string {
  return piece && step ? t.play.moved({ piece: t.core.piece.one(piece), ...step }) : t.play.passed({ side });
}

export const capturesText = (ply: Ply | undefined): string => ply?.words.map(say).join(" ") ?? "";

export const spokenMove = (ply: Ply): string => `${moveText(ply)} ${capturesText(ply)}`.trim();

export const kingLinesText = ({ kingLines }: GameView): string =>
  kingLines.length > 0 ? t.play.kingLines({ squares: kingLines.map(({ to }) => to) }) : "";

export const outcomeText = ({ winner, cause }: Outcome): string => t.core.ending.explained({ winner, cause });

/** `own` is the side of the one person who is addressed as "you", if there is one. */
export function resultHeadline(
  winner: Outcome["winner"],
  own: Side | undefined,
  match: MatchState | null | undefined,
): string {
  if (winner !== own) return t.play.result({ winner });
  return !match || match.result === own ? t.play.youWin : t.play.youWinGameOnly;
}

/** For a game that is over. */
export function matchText(match: MatchState, own: Side | undefined, nameOf: (side: Side) => string): string {
  const { result, wins } = match;
  if (!result) return match.game === 1 ? t.play.matchHalfway : t.play.matchUnfinished;
  if (result !== "tie") {
    const name = nameOf(result) || t.online.playerOf({ side: result });
    return t.play.matchWon({ yours: result === own, name, byTieBreak: match.decided_by_tie_break });
  }
  return wins.attackers === wins.defenders
    ? t.play.matchTied({ wins: wins.attackers })
    : t.core.match["win-and-draw"];
}
