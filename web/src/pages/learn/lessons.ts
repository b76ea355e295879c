// The lessons, as positions with a goal. Nothing here knows a rule: each step lists alternative tasks,
// and `course.ts` keeps the first whose solution really works under the rules in force.
import type { Side, Square } from "../../board/types.ts";
import type { Words } from "../../words/index.ts";

export const LESSON_SIZE = 7;

export type Goal =
  | { kind: "reach"; square: Square }
  /** Reach the square and find that nothing is captured. */
  | { kind: "harmless"; square: Square }
  | { kind: "capture"; count: number }
  | { kind: "win" }
  | { kind: "draw" }
  /** Close every line by which the king could win. */
  | { kind: "block" }
  /** Give the king two ways to win. */
  | { kind: "fork" }
  /** Try the solution's move and have it refused. */
  | { kind: "refused" };

export interface Task {
  words: keyof Words["learn"]["tasks"];
  side: Side;
  pieces: string;
  goal: Goal;
  /** The learner makes all of these moves, with no reply, and gets no more moves than this. */
  solution: string[];
  /** Moves by both sides that lead up to the task, the other side's first. */
  prelude?: string[];
  /** Switches that the task adds to the rules. */
  with?: string[];
  /** A switch under which the task would work but its words would mislead. */
  unless?: string;
  /** What its words speak of: a switch, or `throne`. Without that it might work, but for another reason. */
  needs?: string;
}

export interface Lesson {
  id: keyof Words["learn"]["lessons"];
  group: "basics" | "house" | "further";
  /** The switches that a house rule's lesson turns on. */
  with?: string[];
  /** Set where the title promises every step. */
  whole?: boolean;
  steps: Task[][];
}

const task =
  (side: Side) =>
  (words: Task["words"], pieces: string, solution: string, goal: Goal, more: Partial<Task> = {}): Task => ({
    ...{ words, side, pieces, goal, solution: solution.split(" ") },
    ...more,
  });
const attack = task("attackers");
const defend = task("defenders");

const reach = (square: Square): Goal => ({ kind: "reach", square });
const harmless = (square: Square): Goal => ({ kind: "harmless", square });
const capture = (count: number): Goal => ({ kind: "capture", count });
const WIN: Goal = { kind: "win" };
const REFUSED: Goal = { kind: "refused" };
const BLOCK: Goal = { kind: "block" };
const FORK: Goal = { kind: "fork" };

const ON_THRONE = { needs: "throne" };

const throneClosed = defend("throneClosed", "Kd3 Tb5 tf6", "d3-d4", REFUSED, ON_THRONE);
const throneBlocks = defend("throneBlocks", "Tb4 Kc6 tf2", "b4-f4", REFUSED, ON_THRONE);
const hostileCorner = attack("hostileCorner", "Tb1 tc4 Kf6", "c4-c1", capture(1));
const openCorner = attack("openCorner", "td1 Kf6", "d1-a1", reach("a1"));
const unarmedKing = defend("unarmedKing", "Kb3 tc2 Td2 tf6", "b3-b2", harmless("b2"));
const weakKing = attack("weakKing", "Kc2 tb2 tf2 Tf6", "f2-d2", WIN);
const REPEATING = { prelude: ["b2-b3", "e5-e6", "b3-b2", "e6-e5", "b2-b3", "e5-e6", "b3-b2"] };

export const LESSONS: Lesson[] = [
  {
    id: "moving",
    group: "basics",
    steps: [
      [defend("slide", "Tb2 Kf6 tf2", "b2-b6", reach("b6"))],
      [attack("noDiagonals", "tb2 Tb5 Kf4", "b2-e2 e2-e6", reach("e6"))],
      [defend("noJumping", "Tb3 td3 Ke6", "b3-f3", REFUSED)],
    ],
  },
  {
    id: "capturing",
    group: "basics",
    steps: [
      [attack("sandwich", "tb2 Tc2 tg2 Kf6", "g2-d2", capture(1))],
      [defend("defendersCapture", "Tc6 tc5 Ta4 Kf2 tf6", "a4-c4", capture(1))],
      [attack("triple", "ta3 Tb3 Td3 te3 Tc2 tc1 tc6 Kf5", "c6-c3", capture(3))],
    ],
  },
  {
    id: "between",
    group: "basics",
    steps: [
      [defend("stepBetween", "tb3 td3 Tc6 Kf6", "c6-c3", reach("c3"))],
      [attack("closeAgain", "tb3 td3 Tc3 Kf6", "d3-d2 d2-d3", capture(1))],
    ],
  },
  {
    id: "king",
    group: "basics",
    steps: [
      [
        defend("escapeEdge", "Kc2 tb2 td2 tc5 Tf6", "c2-c1", WIN),
        defend("escapeCorner", "Kc3 te5 tb6 Tf3", "c3-c1 c1-a1", WIN),
        defend("escapeCorner", "Kb2 te5 tb6 Tf3", "b2-b1 b1-a1", WIN),
      ],
      [defend("armedKing", "Kb3 tc2 Td2 tf6", "b3-b2", capture(1)), unarmedKing],
      [
        attack("guardedKing", "Kc6 tb6 tf6 Tf3", "f6-d6", WIN, { needs: "throne-guards-king" }),
        attack("sparedKing", "Kc6 tb6 tf6 Tf3", "f6-d6", WIN, { needs: "throne-spares-king" }),
        weakKing,
        attack("weakKing", "Kc6 tb6 tf6 Tf3", "f6-d6", WIN),
        attack("surroundKing", "Kc3 tb3 tc2 td3 tc6 Tf6", "c6-c4", WIN, { unless: "weak-king" }),
      ],
    ],
  },
  {
    id: "squares",
    group: "basics",
    steps: [
      [defend("throneIsKings", "Tb4 Kc6 tf2", "b4-d4", REFUSED, ON_THRONE)],
      [defend("crossThrone", "Tb4 Kc6 tf2", "b4-f4", reach("f4"), ON_THRONE), throneBlocks],
      [attack("cornerIsKings", "td1 Kf6", "d1-a1", REFUSED), openCorner],
      [hostileCorner, attack("harmlessCorner", "Tb1 tc4 Kf6", "c4-c1", harmless("c1"))],
    ],
  },
  {
    id: "blocking",
    group: "basics",
    steps: [
      [
        attack("block", "Kd1 te1 tb5 Tf5", "b5-b1", BLOCK),
        attack("block", "Kc3 tb3 tc5 te3 tf1 Tf6", "f1-c1", BLOCK),
        attack("block", "Kc2 tf1 Tf6", "f1-c1", BLOCK),
      ],
      [attack("barricade", "ta3 tb2 tc5 Kf5", "c5-c1", reach("c1"), { unless: "edge-escape" })],
      [defend("fork", "Kd3 tb5 tf5", "d3-d1", FORK), defend("fork", "Kc3 tb3 tc2 te3 tc6", "c3-c5", FORK)],
    ],
  },
  { id: "throne-closed", group: "house", with: ["throne-closed"], steps: [[throneClosed]] },
  {
    id: "short-king",
    group: "house",
    with: ["short-king"],
    steps: [
      [defend("shortKing", "Kc3 Tf2 tf6", "c3-c6", REFUSED)],
      [defend("kingSteps", "Kc3 Tf2 tf6", "c3-c4 c4-c5", reach("c5"))],
    ],
  },
  {
    id: "unarmed-king",
    group: "house",
    with: ["unarmed-king"],
    steps: [[unarmedKing], [defend("guardsFight", "Kc5 tc2 Td2 Tb6 tf6", "b6-b2", capture(1))]],
  },
  {
    id: "hostile-squares",
    group: "house",
    with: ["hostile-squares"],
    steps: [
      [hostileCorner],
      [attack("hostileThrone", "Tc4 tb6 Kf6", "b6-b4", capture(1), ON_THRONE)],
      [attack("throneTakesKing", "Kd3 tc3 te3 tg2 Tf6", "g2-d2", WIN, ON_THRONE)],
    ],
  },
  {
    id: "edge-escape",
    group: "house",
    with: ["edge-escape", "open-corners"],
    steps: [[defend("escapeEdge", "Kc2 tb2 td2 tc5 Tf6", "c2-c1", WIN)], [openCorner]],
  },
  {
    id: "throne-blocks",
    group: "house",
    with: ["throne-blocks"],
    steps: [[throneBlocks], [defend("goAround", "Tb4 Kc6 tf2", "b4-b3 b3-f3 f3-f4", reach("f4"), ON_THRONE)]],
  },
  { id: "weak-king", group: "house", with: ["weak-king"], steps: [[weakKing]] },
  {
    id: "repetition-draw",
    group: "house",
    steps: [
      [
        defend(
          "repeatDraws",
          "tb2 Te5 Kc5",
          "e6-e5",
          { kind: "draw" },
          { ...REPEATING, with: ["repetition-draw"] },
        ),
      ],
      [defend("mustVary", "tb2 Te5 Kc5", "e6-e5", REFUSED, { ...REPEATING, with: ["repetition-vary"] })],
    ],
  },
  {
    id: "tournament",
    group: "further",
    whole: true,
    steps: [
      [defend("shieldwall", "tc1 td1 Tc2 Td2 Tb1 Te5 Kf6 tb6", "e5-e1", capture(2))],
      [defend("exitFort", "Kd1 Tc1 Td2 Te2 Tf5 tb6", "f5-f1", WIN)],
      [attack("encircle", "Kd4 tc4 td5 td3 te5 te3 tf6", "f6-f4", WIN, { needs: "encirclement" })],
    ],
  },
];
