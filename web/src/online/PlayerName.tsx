// How players are named and linked to.
import "./online.css";
import { t } from "../words/index.ts";
import { profileHref } from "./links.ts";
import type { PlayerCard } from "./people.ts";
import type { Occupant } from "./protocol.ts";

/** A question mark follows a rating that is still uncertain. */
export const ratingText = ({ rating, provisional }: Pick<PlayerCard, "rating" | "provisional">): string =>
  rating === null ? "" : `${rating}${provisional ? "?" : ""}`;

/** Empty for a guest who gave none. */
export const nameOfOccupant = (occupant: Occupant | null): string =>
  occupant?.name || (occupant?.account ? t.profile.deleted : "");

export function PlayerMarks({ player }: { player: Omit<PlayerCard, "name"> }) {
  return (
    <>
      {player.bot && <span class="badge">{t.profile.bot}</span>}
      {player.rating !== null && <span class="muted rating">{ratingText(player)}</span>}
    </>
  );
}

export function PlayerName({ player, linked }: { player: PlayerCard; linked?: boolean }) {
  const name = <bdi>{player.name || t.profile.deleted}</bdi>;
  return (
    <span class="player-name">
      {linked && player.name ? <a href={profileHref(player.name)}>{name}</a> : <strong>{name}</strong>}
      <PlayerMarks player={player} />
    </span>
  );
}
