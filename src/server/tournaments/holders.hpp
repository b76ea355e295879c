#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/tournaments/tournaments.hpp"

namespace tafl::server {

// Who holds which part in a tournament: by a token, by an account, or by running its club.

struct Organiser {
  std::string player;
  std::string name;  // Of a further organiser.

  [[nodiscard]] EditRow edit(EditRow::Kind kind) const {
    return {.kind = kind, .author = player, .author_name = player.empty() ? name : ""};
  }
};

std::optional<Organiser> organiser_of(World& world, const Tournament& tournament,
                                      const Caller& caller);
/// The number of the entrant that the caller is.
std::optional<int> entrant_of(const Tournament& tournament, const Caller& caller);

/// An account's rating for seeding, if it has played the named game of the tournament.
std::optional<int> seeding_rating(World& world, const std::string& player,
                                  const std::string& preset);

/// Those that a player organises or has entered, without their pairings and but for damaged ones.
std::vector<Tournament> entry_lists_of(World& world, const std::string& player);
/// Gives a player the part that a guest's token has, unless it is another player's. Returns
/// whether it is his now.
bool take_in_part(World& world, const std::string& id, const Caller& guest,
                  const std::string& player, Millis now);
/// Where he has entered under his account's name.
void rename_in_tournaments(World& world, const std::string& player, const std::string& from,
                           const std::string& to, Millis now);
/// Withdraws him wherever he has still to play, and takes his name off his entries.
void remove_from_tournaments(World& world, const std::string& player, Millis now);

}  // namespace tafl::server
