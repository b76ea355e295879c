#pragma once

#include <cstdint>
#include <vector>

namespace tafl::server {

struct Link {
  int one;
  int other;
  std::int64_t cost;
};

/// For each of an even number of nodes its mate, with the least cost in all. Empty if the links
/// cannot pair them all.
std::vector<int> cheapest_matching(int nodes, const std::vector<Link>& links);

}  // namespace tafl::server
