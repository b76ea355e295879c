import type { ComponentChildren } from "preact";
import { StoneIcon } from "../board/art/Stones.tsx";
import { opponent } from "../board/types.ts";
import { titleOfRules } from "../rules/titles.ts";
import { t } from "../words/index.ts";
import { onlineGameHref } from "./links.ts";
import { nameOfOccupant } from "./PlayerName.tsx";
import type { HeldGame } from "./people.ts";

export const changeText = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** A game in a list, as the player of its `side` had it. `children` stand at the row's end. */
export function GameRow({ game, children }: { game: HeldGame; children: ComponentChildren }) {
  const other = game[opponent(game.side)];
  const name = nameOfOccupant(other);
  const unnamed = other ? t.online.againstFriend : t.online.invitation;
  const change = game[game.side]?.account?.rating_change;
  const facts = [
    titleOfRules(game.rules),
    t.sides[game.side],
    game.rated && t.lobby.rated + (typeof change === "number" ? ` ${changeText(change)}` : ""),
    t.games.when({ day: t.games.day({ time: game.created * 1000 }), moves: game.ply }),
  ];
  return (
    <a class="online-row card" href={onlineGameHref(game.id)}>
      <StoneIcon piece={{ side: game.side, role: game.side === "defenders" ? "king" : "soldier" }} />
      <span class="online-row-words">
        <span class="player-name">
          <strong>{name ? t.online.against({ name }) : unnamed}</strong>
          {other?.account?.bot && <span class="badge">{t.profile.bot}</span>}
        </span>
        <span class="muted small">{facts.filter(Boolean).join(" · ")}</span>
      </span>
      {children}
    </a>
  );
}
