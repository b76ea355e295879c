// Pages that show one piece of work. The address names it, so a reload and each tab find their own.
import { useEffect, useRef, useState } from "preact/hooks";
import { href, type Route, renameRoute } from "../app/router.ts";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import type { Folder, Kept } from "./folder.ts";

export const keptHref = (page: string, { id }: Kept): string => href(page, { kept: id });

/** The item that a route's `kept` names; nothing if it names none. */
export async function keptAt<Item extends Kept>(
  folder: Folder<Item>,
  { query }: Route,
): Promise<Item | undefined> {
  const id = query.get("kept");
  const item = id ? await folder.get(id) : undefined;
  if (id && !item) throw new Error(t.kept.missing);
  return item;
}

export function useItems<Item extends Kept>(folder: Folder<Item>): Item[] | undefined {
  return useAsync(() => folder.list(), [folder.changes.value]).value;
}

/** `first` need not be stored yet: `keep` does that. `adopt` takes in what another tab has saved. */
export function useKept<Item extends Kept>(
  folder: Folder<Item>,
  route: Route,
  first: Item,
  adopt: (theirs: Item, own: Item) => Item = (theirs) => theirs,
) {
  const [item, setItem] = useState(first);
  const stored = useRef(false);
  const claimAddress = () => renameRoute(route, keptHref(route.page, first));

  useEffect(() => {
    void folder.get(first.id).then((found) => {
      stored.current = Boolean(found);
      if (!found) return;
      claimAddress();
      setItem((own) => (found.updated > own.updated ? adopt(found, own) : own));
    });
  }, [folder.changes.value]);

  function keep(next: Item): void {
    const stamped = { ...next, updated: Math.max(Date.now(), item.updated + 1) };
    stored.current = true;
    setItem(stamped);
    void folder.put(stamped);
    claimAddress();
  }

  /** For a change of view alone, which is not worth storing an item for. */
  const show = (next: Item): void => (stored.current ? keep(next) : setItem(next));

  return { item, keep, show };
}
