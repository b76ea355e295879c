import { useRef } from "preact/hooks";
import type { Route } from "../../../app/router.ts";
import { useKept } from "../../../store/use-kept.ts";
import { analyses, type KeptAnalysis } from "../../../store/work.ts";
import { isSameTree } from "./notebook.ts";
import { type Place, withComment } from "./tree.ts";

/** One analysis on the board, saved at every change, with a way back through this visit's changes. */
export function useAnalysis(route: Route, first: KeptAnalysis) {
  const past = useRef<Place[]>([]);
  /** The node whose comment the last change wrote: a run of typing is undone as one. */
  const typingAt = useRef<number>();
  const { item, keep, show } = useKept(analyses, route, first, (theirs, own) => {
    if (isSameTree(theirs, own)) return { ...theirs, at: own.at };
    // Undoing from here would drop what the other tab has written.
    past.current = [];
    return theirs;
  });

  function change(next: Place, typing?: number): void {
    if (isSameTree(next, item)) {
      show({ ...item, at: next.at });
      return;
    }
    if (typing === undefined || typing !== typingAt.current) past.current.push(item);
    typingAt.current = typing;
    keep({ ...item, nodes: next.nodes, at: next.at });
  }

  function undo(): void {
    const { nodes, at } = past.current.pop() ?? item;
    typingAt.current = undefined;
    keep({ ...item, nodes, at });
  }

  return {
    place: item,
    change: (next: Place) => change(next),
    comment: (text: string) => change(withComment(item, text), item.at),
    canUndo: past.current.length > 0,
    undo,
  };
}
