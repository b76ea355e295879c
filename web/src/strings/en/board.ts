import type { Ground } from "../../board/Surface.tsx";
import type { Piece, Side } from "../../board/types.ts";

export const sides: Record<Side, string> = { attackers: "Attackers", defenders: "Defenders" };

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function piece({ side, role }: Piece): string {
  if (role === "king") return "king";
  if (role === "soldier") return side === "attackers" ? "attacker" : "defender";
  return `${side === "attackers" ? "attacking" : "defending"} ${role}`;
}

const grounds: Partial<Record<Ground, string>> = { throne: "throne", corner: "corner", camp: "camp" };

export const board = {
  label: (size: number) => `Board, ${size} by ${size}`,
  keys: "Arrow keys move between squares. Enter picks up a piece and puts it down. Escape lets go.",
  piece,
  grounds,
  empty: "empty",
  canMoveHere: (captures: number) => (captures ? `can move here and capture ${captures}` : "can move here"),
  canBeTaken: "can be captured",
  fallen: (taken: Piece) => `${piece(taken)} just captured here`,
  decided: "decided the game",
};
