#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "search/searcher.hpp"
#include "study/openings/opening_index.hpp"

// The making and the showing of the engine's opening book, which search/opening_book.hpp plays
// from.

namespace tafl {

inline constexpr std::uint64_t kBookNodes = 20'000;
inline constexpr int kBookGames = 48;
inline constexpr std::string_view kBookSource = "the book of tafl's engine playing itself";

/// The built-in book for these rules, if there is one.
std::optional<OpeningIndex> book_index(const std::shared_ptr<const Rules>& rules);

/// A numbered game of a seeded run, cut to its opening. Each opening move is drawn from the best
/// few that `nodes` find; the rest is played quickly, for its result.
IndexedGame play_book_game(const std::shared_ptr<const Rules>& rules, std::uint64_t nodes,
                           std::uint64_t seed, std::int64_t number, Searcher& searcher);

/// The games as lines of search/opening_book.inc.
std::string book_source(const OpeningIndex& index);

}  // namespace tafl
