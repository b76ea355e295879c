// What a player's actions do to a saved game, as values. The moves, the clock and take-backs are the core's business.
import { opponent, SIDES, type Side } from "../board/types.ts";
import type { CoreClient } from "../core/client.ts";
import { type Action, type Ending, endedLineOf, endingOf, type GameView } from "../core/protocol.ts";
import { newGame, type Player, type SavedGame } from "../store/saved-game.ts";

export const AGREED: Ending = { winner: "draw", reason: "agreement" };

type Seats = Pick<SavedGame, "players">;

export const isPerson = (game: Seats, side: Side): boolean => game.players[side].kind === "person";

/** The side of the only person playing; nothing where two people play. */
export function soloSide(game: Seats): Side | undefined {
  return SIDES.find((side) => isPerson(game, side) && !isPerson(game, opponent(side)));
}

/** The game that a first visit offers, with the computer's opening, until the person has moved in it. */
export const isOnlyOffered = ({ revision, source, moves }: SavedGame): boolean =>
  revision === 0 && !source && moves.length <= 1;

function withMove(game: SavedGame, move: string): SavedGame {
  const moves = [...game.moves, move];
  if (game.undone[0] === move) return { ...game, moves, undone: game.undone.slice(1) };
  // The moves that were taken back are gone for good, and their comments with them.
  const kept = Object.entries(game.comments).filter(([ply]) => Number(ply) < moves.length);
  return { ...game, moves, undone: [], comments: Object.fromEntries(kept) };
}

/** The game after `count` of its moves, counting those taken back. */
export function woundTo(game: SavedGame, count: number): SavedGame {
  const all = [...game.moves, ...game.undone];
  return { ...game, moves: all.slice(0, count), undone: all.slice(count), ending: undefined };
}

export interface Stepped {
  game: SavedGame;
  view: GameView;
  clockRuns: boolean;
}

/** A game after the core has applied an action to it, or none. */
export async function stepped(
  referee: Pick<CoreClient, "call">,
  game: SavedGame,
  action: Action = {},
): Promise<Stepped> {
  const { view, leftMs, clockRuns } = await referee.call("step", {
    ...endedLineOf(game),
    clock: game.clock,
    ...action,
  });
  const played = view.plies[game.moves.length];
  const moved = played ? withMove(game, played.move) : woundTo(game, view.plies.length);
  return {
    view,
    clockRuns,
    game: { ...moved, ending: endingOf(view.outcome), clock: game.clock && { ...game.clock, leftMs } },
  };
}

/** The return game of a match, or else a rematch. The sides swap, unless one of them gives a handicap. */
export function nextGame(game: SavedGame): SavedGame {
  const { rules, title, players, clock, match, ending, handicap } = game;
  const first = match && !match.first && ending ? { id: game.id, moves: game.moves, ending } : undefined;
  const next = newGame({
    rules,
    title,
    handicap,
    players: handicap ? players : { attackers: players.defenders, defenders: players.attackers },
    time: clock,
    match: match && { tieBreak: match.tieBreak, first },
  });
  // A match has one return game, however many taps or tabs ask for it.
  return first ? { ...next, id: `${game.id}-2` } : next;
}

/** A new game that goes on from an earlier position, leaving this one as it is. */
export function branchOf(
  { rules, title, players, moves, comments, clock, handicap }: SavedGame,
  count: number,
): SavedGame {
  const said = Object.fromEntries(Object.entries(comments).filter(([ply]) => Number(ply) <= count));
  // A second try from the middle says nothing of the person's strength.
  const seated = (side: Side): Player => {
    const player = players[side];
    return player.kind === "computer" ? { kind: "computer", level: player.level } : player;
  };
  return newGame({
    rules,
    title,
    handicap,
    players: { attackers: seated("attackers"), defenders: seated("defenders") },
    moves: moves.slice(0, count),
    comments: said,
    time: clock,
  });
}
