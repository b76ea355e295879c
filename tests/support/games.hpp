#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

namespace tafl::test {

/// The value of a result. Throws its message, which fails the test, if there is none.
template <typename T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// A game of classic rules with some switches, from a position.
Game game_from(std::string_view position, Side turn, const std::vector<std::string>& with = {});

/// Plays moves such as "d1-d3 d6-d4". Throws if one is refused.
void play_moves(Game& game, const std::string& moves);

Move move_of(std::string_view text);

}  // namespace tafl::test
