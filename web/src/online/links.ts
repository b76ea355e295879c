// Secrets travel only in a link's fragment, which no browser sends to a server or in a Referer.
import { href, type Query } from "../app/router.ts";
import { type GameState, movesOf } from "./protocol.ts";

export const onlineGameHref = (id: string, query?: Query): string => href(`online/${id}`, query);

export const tournamentHref = (id: string, query?: Query): string => href(`tournament/${id}`, query);

export const clubHref = (id: string, query?: Query): string => href(`club/${id}`, query);

export const reviewHref = (game: GameState): string =>
  href("review", {
    rules: game.rules,
    moves: movesOf(game).join(),
    attackers: game.attackers?.name,
    defenders: game.defenders?.name,
    winner: game.winner ?? undefined,
    reason: game.reason ?? undefined,
  });

/** The id in a route, made safe to put in the path of a request. */
export const idIn = (path: string[]): string => encodeURIComponent(path[0] ?? "");

export const profileHref = (name: string): string => href("player", { name });

/** A player in the path of a request. */
export const playerPath = (name: string): string => `players/${encodeURIComponent(name)}`;
