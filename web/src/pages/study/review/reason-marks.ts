import type { Mark } from "../../../board/types.ts";
import type { ReviewedMove } from "../../../core/study-protocol.ts";
import { arrowOf, evidenceMarks } from "../../../game/marks.ts";

/** Whether the reason is something that the move lets happen, rather than something that it misses. */
export const isAllowed = ({ move, shown_by: evidence }: ReviewedMove): boolean => evidence?.line[0] === move;

/** For the board just after an error. What lies further off than the reply shows only at the end of its line. */
export function reasonMarks(error: ReviewedMove): Mark[] {
  const { shown_by: evidence } = error;
  if (!evidence) return [];
  const [tone, near] = isAllowed(error) ? (["danger", 2] as const) : (["good", 1] as const);
  return [
    ...(evidence.line.length <= near ? evidenceMarks(evidence, tone) : []),
    ...arrowOf(isAllowed(error) ? evidence.line[1] : undefined, tone),
  ];
}
