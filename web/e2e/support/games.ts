// Short games under the classic rules.

/** The attackers waste their moves while the king walks out to a corner. */
export const KING_ESCAPES = "d1-c1 f4-c4 c1-d1 f5-f3 d1-c1 f6-f4 c1-c2 f4-j4 c2-b2 j4-j1 b2-b3 j1-k1";

/** Ends with the capture of a defender on e3. */
export const CAPTURE = "d1-d3 e5-e3 f2-f3";
