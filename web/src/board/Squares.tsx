// The invisible grid that takes input and speaks to screen readers.
// biome-ignore-all lint/a11y/useSemanticElements: a table cannot promise exactly equal cells
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not their rows
import { useMemo, useState } from "preact/hooks";
import { t } from "../words/index.ts";
import type { Geometry } from "./geometry.ts";
import { stepFocus, type useBoardInput } from "./input.ts";
import { letterOf, type Pieces } from "./position.ts";
import { groundsOf } from "./Surface.tsx";
import type { BoardPlan, Mark, OfferedMove, Square } from "./types.ts";

interface Props {
  label: string;
  plan: BoardPlan;
  geometry: Geometry;
  pieces: Pieces;
  marks: readonly Mark[];
  choices: readonly OfferedMove[];
  input: ReturnType<typeof useBoardInput>;
  /** Whether a move made now is a premove. */
  waiting: boolean;
}

function notesOn(square: Square, marks: readonly Mark[]): (string | undefined)[] {
  return marks.map((mark) => {
    if ("square" in mark) return mark.square === square ? mark.note : undefined;
    if (mark.kind === "arrow") return mark.from === square ? mark.note : undefined;
    return "squares" in mark && mark.squares.includes(square) ? mark.note : undefined;
  });
}

export function Squares({ label, plan, geometry, pieces, marks, choices, input, waiting }: Props) {
  const [wanted, setFocused] = useState<Square>("a1");
  const grounds = useMemo(() => groundsOf(plan), [plan]);
  const rows = useMemo(() => geometry.rows(), [geometry]);
  const focused = geometry.square(geometry.cell(wanted)) ?? "a1";

  function describe(square: Square, choice: OfferedMove | undefined): string {
    const [piece, ground] = [pieces.get(square), grounds.get(square)];
    const parts = [
      square,
      piece ? t.core.piece.one(piece) : t.board.empty,
      ground && (t.board.grounds as Record<string, string | undefined>)[ground],
      choice && t.board.canMoveHere({ captures: choice.captures?.length ?? 0 }),
      choice?.warning,
      ...notesOn(square, marks),
    ];
    return parts.filter(Boolean).join(", ");
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = stepFocus(event.key, focused, geometry);
    if (next)
      (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") input.choose(focused);
    else if (event.key === "Escape" && input.hasHold) input.letGo();
    else return;
    event.preventDefault();
  }

  function cell(square: Square) {
    const piece = pieces.get(square);
    const choice = choices.find((move) => move.to === square);
    return (
      <div
        key={square}
        role="gridcell"
        class={input.canPick(square) ? (waiting ? "premovable" : "pickable") : choice ? "choice" : undefined}
        tabIndex={square === focused ? 0 : -1}
        aria-label={describe(square, choice)}
        aria-selected={square === input.selected}
        data-square={square}
        data-piece={piece && letterOf(piece)}
        onFocus={() => setFocused(square)}
      />
    );
  }

  return (
    <div
      class="squares"
      role="grid"
      aria-label={label}
      aria-description={t.board.keys}
      onKeyDown={onKeyDown}
      {...input.pointer}
    >
      {rows.map((row) => (
        <div key={row[0]} role="row">
          {row.map(cell)}
        </div>
      ))}
    </div>
  );
}
