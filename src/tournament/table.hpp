#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tournament/draw.hpp"

namespace tafl::tournament {

/// One line of a table.
struct Standing {
  int entrant = 0;
  int rank = 0;  // From 1. Entrants who are level on everything share one.
  double points = 0;
  /// The points won against those who were level with him when this tie-break came to be used,
  /// provided that all of them have met.
  std::optional<double> head_to_head;
  /// The points of each opponent beaten, and half those of each opponent tied with.
  double sonneborn_berger = 0;
  double buchholz = 0;              // The points of all his opponents.
  std::optional<int> quickest_win;  // In his own moves.
  int game_wins = 0;

  [[nodiscard]] std::optional<double> figure(TieBreak tie_break) const;
};

using Table = std::vector<Standing>;

/// The members by their results against each other, best first. Those who are level keep their
/// order.
Table table_of(const Group& members, std::span<const Pairing> pairings, const Plan& plan);

/// The points that each entrant has won against each, at their latest settled meeting.
using CrossTable = std::vector<std::vector<std::optional<double>>>;
CrossTable cross_table(const Sheet& sheet);

/// Sorts a table anew by each entrant's `merit`, the greatest first, and gives equal merit one
/// rank.
void rank_by(Table& table, const std::vector<int>& merit);

}  // namespace tafl::tournament
