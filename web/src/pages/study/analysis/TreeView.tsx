import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { wordsOf } from "../../../game/drawn.ts";
import { t } from "../../../words/index.ts";
import { childrenOf, type Place, ROOT } from "./tree.ts";

/** By PGN's numbers. */
const GLYPHS = ["", "!", "?", "!!", "??", "!?", "?!"];

export function TreeView({ place, onShow }: { place: Place; onShow: (node: number) => void }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = box.current?.querySelector<HTMLElement>("[aria-current]");
    box.current?.scrollTo(0, (current?.offsetTop ?? 0) - box.current.clientHeight / 2);
  }, [place.at]);
  const children = childrenOf(place);

  function moveOf(index: number, ply: number) {
    const node = place.nodes[index];
    const current = index === place.at ? "step" : undefined;
    const said = wordsOf(node?.comment ?? "");
    return [
      <button key={index} type="button" aria-current={current} onClick={() => onShow(index)}>
        <small>{Math.ceil(ply / 2) + (ply % 2 === 1 ? "." : "…")}</small> {node?.move}
        {node?.glyphs?.map(({ number }) => GLYPHS[number])}
      </button>,
      said && <q key={`${index} said`}>{said}</q>,
    ];
  }

  /** The first of `choices` and what follows it, with the other choices at each step set off. */
  function lineOf(choices: readonly number[], firstPly: number): ComponentChildren[] {
    const parts: ComponentChildren[] = [];
    for (let [main, ...others] = choices, ply = firstPly; main !== undefined; ply += 1) {
      parts.push(...moveOf(main, ply));
      for (const other of others) {
        parts.push(
          <div key={`${other} line`} class="variation">
            {lineOf([other], ply)}
          </div>,
        );
      }
      [main, ...others] = children[main] ?? [];
    }
    return parts;
  }

  return (
    <div ref={box} class="tree">
      {place.nodes.length === 1 ? <p class="muted">{t.analysis.empty}</p> : lineOf(children[ROOT] ?? [], 1)}
    </div>
  );
}
