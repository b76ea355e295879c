#pragma once

#include <string>
#include <string_view>

#include "rules/game.hpp"

// The UCI dialect's positions: "3a3/3a3/3d3/aadkdaa/3d3/3a3/3a3 a". The top rank comes first, and
// the side to move last. Pieces beyond a, d and k have OpenTafl's letters.

namespace tafl {

std::string fen_board(const Setup& setup);
std::string fen_text(const Setup& setup);

Result<Setup> parse_fen(std::string_view board, std::string_view side);

/// The word for a game's result in the answer to `state`.
inline std::string_view state_word(Winner winner) {
  return winner == Winner::None ? "ongoing" : winner_name(winner);
}

}  // namespace tafl
