#pragma once

#include "search/searcher.hpp"

namespace tafl {

/// Searches so many nodes, and then has the prover finish what the search only began. If the mover
/// wins within three moves, the best line does. It loses within three only if every move does.
SearchReport proved_search(const Game& game, std::uint64_t nodes, Searcher& searcher);

}  // namespace tafl
