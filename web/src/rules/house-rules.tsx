// How the eight house rules are offered: which switches each control sets, and its picture.
import { Diagram } from "../board/Diagram.tsx";
import { placePieces } from "../board/position.ts";
import type { BoardPlan, Mark, Square, Tone } from "../board/types.ts";
import type { Words } from "../words/index.ts";

type Switches = Words["rules"]["switches"];
/** Those that the picker offers. */
export type SwitchName = {
  [Name in keyof Switches]: Switches[Name] extends { detail: string } ? Name : never;
}[keyof Switches];

export interface HouseRule {
  name: SwitchName;
  /** A finer choice, offered while the rule is on. It comes `with` the rule at first, or stands `instead` of it. */
  option?: { name: SwitchName; relation: "with" | "instead" };
  pieces: string;
  marks: Mark[];
}

const arrow = (from: Square, to: Square, tone: Tone = "good"): Mark => ({
  kind: "arrow",
  from,
  to,
  tone,
  weight: 1.2,
});
const barred = (square: Square): Mark => ({ kind: "cross", square });
const taken = (square: Square): Mark => ({ kind: "ring", square, tone: "danger" });

export const HOUSE_RULES: HouseRule[] = [
  { name: "throne-closed", pieces: "Ka3", marks: [arrow("a3", "b3", "danger"), barred("c3")] },
  { name: "short-king", pieces: "Kb2", marks: ["a2", "c2", "b1", "b3"].map((to) => arrow("b2", to)) },
  { name: "unarmed-king", pieces: "Kb5 tc2 Td2", marks: [arrow("b5", "b2", "info"), barred("b2")] },
  { name: "hostile-squares", pieces: "Tb1 tc1 Td3 te3", marks: [taken("b1"), taken("d3")] },
  {
    name: "edge-escape",
    option: { name: "open-corners", relation: "with" },
    pieces: "Kb2",
    marks: [arrow("b2", "b5"), arrow("b2", "e2")],
  },
  { name: "throne-blocks", pieces: "ta3", marks: [arrow("a3", "e3", "danger"), barred("c3")] },
  { name: "weak-king", pieces: "tb2 Kc2 td5", marks: [arrow("d5", "d2"), taken("c2")] },
  {
    name: "repetition-draw",
    option: { name: "repetition-vary", relation: "instead" },
    pieces: "Kb4 td2",
    marks: [
      arrow("b4", "d4", "info"),
      arrow("d4", "b4", "info"),
      arrow("d2", "b2", "info"),
      arrow("b2", "d2", "info"),
    ],
  },
];

export const isOn = ({ name, option }: HouseRule, switches: readonly string[]): boolean =>
  switches.some((on) => on === name || on === option?.name);

/** The switches that turning a house rule on or off sets. */
export function switchesOf({ name, option }: HouseRule, on: boolean): Record<string, boolean> {
  return { [name]: on, ...(option && { [option.name]: on && option.relation === "with" }) };
}

const SIZE = 5;
const PLAN: BoardPlan = {
  size: SIZE,
  throne: ["c3"],
  corners: ["a1", "a5", "e1", "e5"],
  camps: [],
  homes: "",
};

export function HouseRuleDiagram({ rule }: { rule: HouseRule }) {
  return <Diagram plan={PLAN} position={placePieces(rule.pieces, SIZE)} marks={rule.marks} />;
}
