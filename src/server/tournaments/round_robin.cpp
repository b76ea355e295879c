#include "server/tournaments/round_robin.hpp"

namespace tafl::server {

std::vector<store::PairingRow> round_robin(int entrants) {
  // The circle method: one place is fixed, and the others turn about it by a step each round. With
  // an odd number of entrants the fixed place is empty.
  const int turning = entrants % 2 == 0 ? entrants - 1 : entrants;
  std::vector<store::PairingRow> pairings;
  for (int round = 0; round < turning; ++round) {
    for (int step = 0; step <= turning / 2; ++step) {
      int first = (round + step) % turning;
      int second = step == 0 ? turning : (round + turning - step) % turning;
      if (second == entrants) continue;
      if (step == 0 && round % 2 == 1) std::swap(first, second);
      pairings.push_back({.number = static_cast<int>(pairings.size()),
                          .round = round + 1,
                          .first = first,
                          .second = second});
    }
  }
  return pairings;
}

}  // namespace tafl::server
