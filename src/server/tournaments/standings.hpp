#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/rows.hpp"

namespace tafl::server {

/// One line of the cross table.
struct Standing {
  int entrant = 0;
  int rank = 0;  // From 1. Entrants who are level on everything share one.
  double points = 0;
  /// The points of each opponent beaten, and half those of each opponent tied with.
  double sonneborn_berger = 0;
  int game_wins = 0;
  /// The points won against each entrant: nothing until that match is over.
  std::vector<std::optional<double>> against;
};

/// A pairing's games so far, as a match.
Match match_of(const store::Tournament& tournament, const store::PairingRow& pairing);

/// Best first: by points (1 for a match won, a half for a tie), Sonneborn-Berger, then games won.
std::vector<Standing> standings(const store::Tournament& tournament);

/// The cross table for a spreadsheet, in which no name can be taken for a formula.
std::string standings_csv(const store::Tournament& tournament);

}  // namespace tafl::server
