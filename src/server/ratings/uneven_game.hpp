#pragma once

#include "server/ratings/glicko.hpp"

namespace tafl::server {

// Rating a game whose sides are uneven. The attackers play as if their rating were higher by the
// advantage of their side, which is itself learnt from the results, as one more rating would be.

/// What having the attackers is worth, in rating points. It is negative where they are the weaker.
struct Advantage {
  double points = 0;
  double deviation = 150;
};

struct Contest {
  Rating attackers;
  Rating defenders;
  Advantage advantage;
};

/// Each game is a rating period of its own.
Contest after_game(const Contest& before, double attackers_score);

}  // namespace tafl::server
