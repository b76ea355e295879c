// What players are called: on the screen, in records, and when names are compared.
import type { Side } from "../board/types.ts";
import type { GameRecord } from "../core/protocol.ts";
import { type Player, person, type SavedGame } from "../store/saved-game.ts";
import { t } from "../words/index.ts";
import { soloSide } from "./changes.ts";

export const nameOf = (player: Player): string =>
  player.kind === "computer" ? t.play.computer({ level: player.level }) : player.name;

/** Records and links name the computer alike in every language. */
export const recordedName = (player: Player): string =>
  player.kind === "computer" ? `Computer, level ${player.level}` : player.name;

function playerNamed(name: string): Player {
  const level = name.match(/^Computer, level ([0-7](?:\.[1-9])?|8)$/)?.[1];
  return level ? { kind: "computer", level: Number(level) } : person(name);
}

export const shownName = (recorded: string): string => nameOf(playerNamed(recorded));

export function playersNamed(names: GameRecord["names"]): SavedGame["players"] {
  const [attackers, defenders] = [playerNamed(names.attackers), playerNamed(names.defenders)];
  // Two computers would play on with nobody to stop them.
  return attackers.kind === "computer" && defenders.kind === "computer"
    ? { attackers: person(names.attackers), defenders: person(names.defenders) }
    : { attackers, defenders };
}

/** Somebody who meets the computer without a name is "You". */
export const seatName = (players: SavedGame["players"], side: Side): string =>
  nameOf(players[side]) || (soloSide({ players }) === side ? t.play.you : "");

/** Equal for names that differ only in letter case, outer spaces or how their letters are composed. */
export const foldedName = (name: string): string => name.normalize("NFKC").trim().toUpperCase().toLowerCase();
