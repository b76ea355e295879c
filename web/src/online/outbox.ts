// A move is stored in this browser before it is sent, and sent until the server has answered, whatever page is open.

import { notify } from "../ui/notices.tsx";
import { messageOf } from "../ui/Problem.tsx";
import { t } from "../words/index.ts";
import { type ApiError, insist, post } from "./api.ts";
import { gameKeys, type Key } from "./keys.ts";
import type { GameState } from "./protocol.ts";

export type UnsentMove = NonNullable<Key["unsent"]>;

const NEVER = new AbortController().signal;

/** Rejects only if the server refuses the move for good. */
export async function deliver(
  id: string,
  unsent: UnsentMove,
  onFailure?: (error: ApiError) => void,
): Promise<GameState> {
  const { token, ...body } = unsent;
  gameKeys.update(id, { unsent });
  try {
    return await insist(() => post<GameState>(`games/${id}/moves`, body, token), NEVER, onFailure);
  } finally {
    const waiting = gameKeys.get(id)?.unsent;
    if (JSON.stringify(waiting) === JSON.stringify(unsent)) gameKeys.update(id, { unsent: undefined });
  }
}

/** Sends the moves that an earlier visit left. */
export function resumeUnsentMoves(): void {
  for (const { id, unsent } of gameKeys.all()) {
    if (!unsent) continue;
    deliver(id, unsent).catch((error: unknown) =>
      notify(t.online.moveRefused({ move: unsent.move, why: messageOf(error) })),
    );
  }
}
