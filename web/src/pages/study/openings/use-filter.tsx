import { useMemo, useState } from "preact/hooks";
import { useHistoryState } from "../../../app/use-history-state.ts";
import { FilterFields } from "../../../game/FilterFields.tsx";
import {
  chosenBy,
  conditionsIn,
  type Facts,
  type GameFilter,
  NO_FILTER,
  seatsOf,
} from "../../../game/filter.ts";
import { playersNamed } from "../../../game/names.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { collections, librarian } from "./shelf.ts";

async function factsIn(collection: number): Promise<Facts[]> {
  const { games } = await librarian.call("catalogue", { collection });
  return games.map((game) => ({ ...game, ...seatsOf(playersNamed(game)) }));
}

/** Narrows a collection down. Its rules are chosen with it, and the engine's book has no players to ask for. */
export function useFilter(collection: number | undefined) {
  const [filter, setFilter] = useHistoryState<GameFilter>("filter", NO_FILTER);
  const [open, setOpen] = useState(false);
  const count = collection === undefined ? 0 : conditionsIn(filter);
  const isNeeded = collection !== undefined && (open || count > 0);
  const { value: facts, pending } = useAsync(
    async () => (isNeeded ? factsIn(collection) : undefined),
    [collection, collections.value, isNeeded],
  );
  const chosen = useMemo(
    () => (facts && count > 0 ? Uint8Array.from(chosenBy(filter, facts), Number) : undefined),
    [facts, filter, count],
  );
  const all = facts?.length ?? 0;
  const close = () => setOpen(false);
  return {
    chosen,
    /** The games that are chosen are not known yet. */
    pending: pending && count > 0,
    control: collection !== undefined && (
      <>
        <Button icon="filter" onClick={() => setOpen(true)}>
          {t.filter.title({ count })}
        </Button>
        {open && (
          <Dialog title={t.filter.title({ count })} onClose={close}>
            <FilterFields filter={filter} onChange={setFilter} games={facts ?? []} without={["rules"]} />
            <p role="status">
              {t.filter.count({ shown: chosen?.reduce((sum, one) => sum + one, 0) ?? all, all })}
            </p>
            <Button look="primary" onClick={close}>
              {t.filter.show}
            </Button>
          </Dialog>
        )}
      </>
    ),
  };
}
