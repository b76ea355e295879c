import type { Route } from "../../app/router.ts";
import { letterOf, type Pieces, pieceOf, readPosition, writePosition } from "../../board/position.ts";
import { SIDES, type Side, type Square, type Step } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import { choiceOf, chosenRules, type RulesChoice, resolveRules } from "../../rules/choice.ts";
import { stamp } from "../../store/folder.ts";
import { keptAt, useKept } from "../../store/use-kept.ts";
import { type Draft, type SetUp, setUps } from "../../store/work.ts";
import { useAsync } from "../../ui/use-async.ts";

/** The tool that removes pieces; the others are pieces' letters. */
export const ERASER = "";

const UNDO_STEPS = 200;

export const sizeOf = (position: string): number => position.split("/").filter(Boolean).length;

/** The chosen rules, on the board of the set-up so far: changing the rules keeps the pieces. */
async function rulesOnBoard(choice: RulesChoice, size: number | undefined) {
  const rules = await resolveRules(choice);
  return size === undefined || size === rules.plan.size ? rules : resolveRules({ ...choice, size });
}

/** The set-up that a route names or describes. With an empty query, the one last worked on. */
export async function setUpAt(route: Route): Promise<SetUp> {
  const { query } = route;
  const kept = query.toString() ? await keptAt(setUps, route) : (await setUps.list())[0];
  const given = query.get("rules");
  const draft = {
    choice: given ? choiceOf(given) : chosenRules.peek(),
    position: query.get("position") ?? undefined,
    turn: SIDES.find((side) => side === query.get("turn")),
  };
  return kept ?? { ...stamp(), draft, past: [] };
}

/** A set-up being edited. The core judges every state of it, so the page can say at once what is wrong. */
export function useEditor(route: Route, first: SetUp) {
  const { item, keep } = useKept(setUps, route, first);
  const { draft, past } = item;
  const { choice } = draft;
  function setDraft(next: Draft): void {
    if (JSON.stringify(next) === JSON.stringify(draft)) return;
    keep({ ...item, draft: next, past: [...past, draft].slice(-UNDO_STEPS) });
  }

  const drafted = draft.position === undefined ? undefined : sizeOf(draft.position);
  const base = useAsync(() => rulesOnBoard(choice, drafted), [choice, drafted]);
  const size = base.value?.plan.size ?? 0;
  const source = (drafted === size ? draft.position : base.value?.plan.homes) ?? "";
  // Written afresh, so that nothing in a mistyped address lies off the board.
  const position = writePosition(readPosition(source), size);
  const turn = draft.turn ?? base.value?.turn ?? "attackers";
  const judged = useAsync(
    async () => base.value && referee.call("rules", { rules: base.value.rules, position, turn }),
    [base.value, position, turn],
  );

  const setPieces = (pieces: Pieces) => setDraft({ ...draft, position: writePosition(pieces, size) });

  function paint(square: Square, tool: string): void {
    const pieces = readPosition(position);
    const present = pieces.get(square);
    const piece = pieceOf(tool);
    if (tool === ERASER || (present && letterOf(present) === tool)) {
      pieces.delete(square);
    } else {
      // Placing the king moves him.
      if (piece.role === "king") for (const [at, { role }] of pieces) if (role === "king") pieces.delete(at);
      pieces.set(square, piece);
    }
    setPieces(pieces);
  }

  function move({ from, to }: Step): void {
    const pieces = readPosition(position);
    const piece = pieces.get(from);
    if (piece && pieces.delete(from)) setPieces(pieces.set(to, piece));
  }

  /** Takes a position as text, on a board of its size. Rejects with the core's reason. */
  async function load(text: string): Promise<void> {
    const { plan } = await referee.call("rules", { rules: base.value?.rules ?? "", position: text });
    setDraft({ ...draft, position: plan.homes });
  }

  return {
    ...{ choice, base, judged, position, turn, paint, move, load },
    /** The size is chosen on the page, so it outlasts a change of game. */
    setChoice: (next: RulesChoice) => setDraft({ ...draft, choice: { ...next, size: choice.size } }),
    setTurn: (side: Side) => setDraft({ ...draft, turn: side }),
    resize: (wanted: number) => setDraft({ choice: { ...choice, size: wanted }, turn: draft.turn }),
    clear: () => setPieces(new Map()),
    reset: () => setDraft({ choice }),
    canUndo: past.length > 0,
    undo: () => keep({ ...item, draft: past.at(-1) ?? draft, past: past.slice(0, -1) }),
  };
}
