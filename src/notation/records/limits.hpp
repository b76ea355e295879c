#pragma once

#include <cstddef>

// What a reader accepts. The longest game in the public archives has a few hundred moves.

namespace tafl::records {

inline constexpr std::size_t kLongestLine = std::size_t{1} << 20;  // In bytes.
inline constexpr int kMostMoves = 20'000;                          // In a game and its variations.
inline constexpr int kDeepestVariation = 64;
inline constexpr std::size_t kMostTags = 500;
inline constexpr std::size_t kMostText = std::size_t{4} << 20;  // A game's comments and tags.
inline constexpr std::size_t kMostWarnings = 20;  // A game's further ones are counted.

/// While several rules fit a game, the reader looks ahead for what the other games show, until
/// those take so many bytes. That is about 2,000 games.
inline constexpr std::size_t kMostAhead = std::size_t{24} << 20;

/// OpenTafl reads no more captures than this in a move, so we write only the first of a long wall.
inline constexpr std::size_t kMostOtgCaptures = 4;

}  // namespace tafl::records
