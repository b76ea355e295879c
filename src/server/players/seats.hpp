#pragma once

#include "server/games/rooms.hpp"

namespace tafl::server {

// Which games are a player's.

struct World;

inline constexpr int kMostOpenGames = 500;

/// Keeps the table of seats, and tells players' pages and the lobby of what changes for them.
void track_seats(World& world);

/// Throws a Rejection if the player has as many unfinished games as he may. A guest has no limit.
void require_room_for_game(store::Store& store, const std::string& player);

/// From the opponent, after a slow game. After a live one it is soon stale.
[[nodiscard]] bool has_rematch_offer(const GameRow& row, Side side);

/// Whether a game calls for that side's attention. One on a live clock does until it ends.
[[nodiscard]] bool awaits(const GameRow& row, Side side);

/// A game of which a player has a seat.
struct HeldGame {
  GameRow row;
  Side side;
};

/// The games of some seats, but for damaged ones.
std::vector<HeldGame> games_of(store::Store& store, const std::vector<store::SeatRow>& seats);

/// Gives a player the seat that a guest's token holds in a game, unless it is another player's.
/// Returns whether it is his now.
bool take_in_seat(World& world, const std::string& player, const std::string& game,
                  const Caller& guest, Millis now);

}  // namespace tafl::server
