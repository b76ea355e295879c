// The strategy lessons: positions to be played out against the engine.
import { placePieces } from "../../board/position.ts";
import type { Side, Square } from "../../board/types.ts";
import type { Words } from "../../words/index.ts";

/** The one named game that has forts, rings and shieldwalls on the classic board. */
export const PRESET = "copenhagen";
export const SIZE = 11;

export type Aim =
  | { kind: "win" }
  /** Have a man on each of these squares. */
  | { kind: "hold"; squares: Square[] }
  /** Bring a man to the edge. */
  | { kind: "edge" }
  /** With one move. */
  | { kind: "capture"; count: number };

export interface Exercise {
  words: keyof Words["strategy"]["exercises"];
  side: Side;
  position: string;
  aim: Aim;
  /** The most moves that the learner gets. */
  moves: number;
  /** For an aim that the engine does not share: the hint is the first of these that is legal. */
  guide?: string[];
}

export interface Plan {
  id: keyof Words["strategy"]["lessons"];
  exercises: Exercise[];
}

const exercise =
  (side: Side) =>
  (words: Exercise["words"], pieces: string, moves: number, aim: Aim, guide?: string): Exercise => ({
    ...{ words, side, aim, moves },
    position: placePieces(pieces, SIZE),
    guide: guide?.split(" "),
  });
const attack = exercise("attackers");
const defend = exercise("defenders");

const WIN: Aim = { kind: "win" };
const SEAL_A1: Aim = { kind: "hold", squares: ["a3", "b2", "c1"] };
const THREE_SEALED = "ti1 tj2 tk3 ti11 tj10 tk9 tc11 tb10 ta9";
/** A ring round the throne, but for e4, f3 and h5. */
const CORDON = "tf9 tg8 th7 ti6 tg4 td5 tc6 td7 te8";
const GUARDS = "Kf6 Te6 Tg6 Tf7";

export const PLANS: Plan[] = [
  {
    id: "corners",
    exercises: [
      attack("lastMan", `Ke5 Tg6 Tf7 ta3 tc1 tb7 ${THREE_SEALED}`, 1, SEAL_A1, "b7-b2"),
      attack("rightOrder", `Kb5 Tg6 Tf7 ta3 tg1 tc8 th2 ${THREE_SEALED}`, 2, SEAL_A1, "h2-b2 g1-c1 c8-c1"),
    ],
  },
  {
    id: "cordon",
    exercises: [
      attack("twoGaps", `${GUARDS} ${CORDON} te4 tb3 tk5`, 2, WIN),
      attack("tighten", "Kg3 tb1 td1 ti1 te2 th2 ta3 tc3 tf3 ti3 tg4 th5 tg6 tf7 tb10", 2, WIN),
    ],
  },
  {
    id: "breaking",
    exercises: [
      defend("slipOut", `${GUARDS} ${CORDON} tf3 th5 ta4`, 1, { kind: "edge" }, "e6-e1"),
      defend(
        "fromBehind",
        `Kf6 Tf4 Tg6 Tb4 ${CORDON} te4 tf3 th5`,
        1,
        { kind: "capture", count: 1 },
        "b4-d4",
      ),
    ],
  },
  {
    id: "double-threat",
    exercises: [
      defend("openEdge", "Kf5 Tf7 Tg6 tc9 th9 tf9 tb5 tj5 td3 th3", 2, WIN),
      defend("drawAway", "Kj8 Th7 Tg9 Tk9 Ti10 ti1 tj2 tk7 td8 tc9 tj10", 3, WIN),
    ],
  },
  {
    id: "forts",
    exercises: [
      defend("lastWall", "Kf1 Te1 Tf2 Tg2 Th5 tc1 tb2 ta3 ti1 tj2 tk3 td8 tf9", 1, WIN),
      defend("twoWalls", "Kf1 Te1 Tf2 Tg6 Th3 Tk2 tc1 tb2 ta3 ti1 tk3 td8 tf9", 2, WIN),
    ],
  },
  {
    id: "shieldwalls",
    exercises: [
      attack(
        "rowOfThree",
        "Kf7 Tg7 Te1 Tf1 Tg1 td1 te2 tf2 tg2 th5 tf9 tc7 tj7",
        1,
        { kind: "capture", count: 3 },
        "h5-h1",
      ),
      defend(
        "againstTheCorner",
        "Kb3 Tb2 Td4 Ta5 Te8 tc1 ti1 ta2 tj2 ta3 tk3 tb4 tj4 ti5 th6 td8 tf9 te11 tf11",
        3,
        WIN,
      ),
    ],
  },
  {
    id: "finish-attackers",
    exercises: [
      attack("hunt", `Kf6 Te5 ta3 tb2 tc1 ${THREE_SEALED} tf9 th8 ti6 th4 tf3 td3 tc6 td8`, 20, WIN),
    ],
  },
  {
    id: "finish-defenders",
    exercises: [defend("walkOut", "Kf6 Tf5 Tf7 Te6 Tg6 Td4 Th8 tc1 ti1 ta3 tk3 tc11 ti11 ta9 tk9", 12, WIN)],
  },
];

/** Its name among the lessons that are done. */
export const progressName = ({ id }: Plan): string => `strategy/${id}`;
