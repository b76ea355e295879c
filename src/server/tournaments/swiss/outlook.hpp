#pragma once

#include <optional>
#include <vector>

#include "server/tournaments/swiss/past.hpp"

namespace tafl::server {

/// A small field with many rounds can be paired into a corner. A larger one has ways to spare.
inline constexpr std::size_t kLargestFieldToPlanFor = 24;

/// Searches for any way to pair so many rounds, whatever their results: the first among `first`,
/// and the others among `later`. Returns its first round, or nothing if none is found soon.
std::optional<tournament::Draw> find_way_through(const Pasts& pasts, const std::vector<int>& first,
                                                 const std::vector<int>& later, int rounds);

}  // namespace tafl::server
