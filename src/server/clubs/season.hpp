#pragma once

#include <string>
#include <vector>

#include "server/clubs/clubs.hpp"

namespace tafl::server {

/// A season is twelve months, and is known by the year in which it begins. A tournament belongs to
/// the one in which it was made.
int season_at(const ClubRow& club, std::int64_t time);

/// Latest first, and without their pairings.
std::vector<store::Tournament> events_in(store::Store& store, const ClubRow& club, int season);
/// Throws a Rejection if the season of that time is full.
void require_room_for_event(store::Store& store, const ClubRow& club, std::int64_t time);

struct SeasonLine {
  std::string name;
  int rank = 0;
  int points = 0;
  int events = 0;
  int wins = 0;
};

/// Each finished event gives a player a point for each who did not finish above him, himself
/// included. Entries are one player's if they have one account or names that read the same.
std::vector<SeasonLine> season_table(const std::vector<store::Tournament>& events);

}  // namespace tafl::server
