#pragma once

#include <string_view>

#include "rules/setup.hpp"

namespace tafl {

/// A handicap: one side begins without some of its men.
struct Odds {
  Side giver = Side::Attackers;
  int men = 0;
};

/// Reads "attackers:4".
Result<Odds> parse_odds(std::string_view text);

/// Takes off the soldiers farthest from the centre, going round the board so that it stays as even
/// as it can. Fails unless the side keeps one.
Result<Setup> at_odds(Setup setup, Odds odds);

}  // namespace tafl
