#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tournament/draw.hpp"

namespace tafl::server {

/// What the rounds so far mean for one player's next. A pairing counts even if it was forfeited.
struct Past {
  int half_points = 0;
  int rounds_played = 0;
  bool had_bye = false;
  std::vector<bool> has_met;  // By entrant.
  /// Both count attacking first upwards, and defending first downwards.
  int surplus = 0;
  int run = 0;
};

/// The rules of a Swiss, for the round that follows those of a sheet.
class Pasts {
 public:
  explicit Pasts(const tournament::Sheet& sheet);

  [[nodiscard]] const Past& of(int entrant) const { return pasts_[entrant]; }
  Past& of(int entrant) { return pasts_[entrant]; }

  /// Nobody has a side three times running. A match has both, so it bars neither.
  [[nodiscard]] bool may_take(int entrant, bool attacks) const;
  /// Whether he would have had it three times more than the other.
  [[nodiscard]] bool is_lopsided(int entrant, bool attacks) const;
  /// 0 if it is the side that he is due, and up to 3.
  [[nodiscard]] int dislike(int entrant, bool attacks) const;
  /// The two with the better attacker first, or as they are if it makes no odds. Nothing if both
  /// must have the same side.
  [[nodiscard]] std::optional<std::array<int, 2>> with_sides(int one, int other) const;

  /// Adds a pair or a bye, with no result.
  void add(const tournament::Group& group);

 private:
  std::vector<Past> pasts_;
  bool is_match_;
};

}  // namespace tafl::server
