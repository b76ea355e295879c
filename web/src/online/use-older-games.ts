import { useState } from "preact/hooks";
import { orSayWhy } from "../ui/notices.tsx";
import { get } from "./api.ts";
import type { GamesPage, HeldGame } from "./people.ts";

/** The pages of a list after its first, which gives `firstMore`. There is no `fetchMore` at the end. */
export function useOlderGames(
  path: string,
  firstMore: string | null | undefined,
  token?: string,
): { older: HeldGame[]; fetchMore?: () => Promise<unknown> } {
  const [held, setHeld] = useState<GamesPage & { after: typeof firstMore }>();
  // They no longer follow on from a first page that has changed.
  const pages = held?.after === firstMore ? held : undefined;
  const older = pages?.games ?? [];
  const more = pages ? pages.more : firstMore;
  const fetchMore = async () => {
    const page = await get<GamesPage>(`${path}?before=${more}`, token);
    setHeld({ after: firstMore, more: page.more, games: [...older, ...page.games] });
  };
  return { older, fetchMore: more ? () => orSayWhy(fetchMore()) : undefined };
}
