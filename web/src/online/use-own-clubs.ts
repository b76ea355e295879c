import { useAsync } from "../ui/use-async.ts";
import { getOwn } from "./api.ts";
import { sessionIfAny, sessionToken } from "./session.ts";
import type { OwnClubs } from "./tournaments.ts";

/** None for a guest, and until they are known. */
export const useOwnClubs = (): OwnClubs["clubs"] =>
  useAsync(
    async () => (sessionIfAny() ? (await getOwn<OwnClubs>("me/clubs")).clubs : []),
    [sessionToken.value],
  ).value ?? [];
