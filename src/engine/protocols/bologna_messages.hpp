#pragma once

#include <string>
#include <string_view>

#include "rules/game.hpp"

// The JSON of the University of Bologna's Tablut contest. The readers throw BadMessage.

namespace tafl {

constexpr int bologna_port(Side side) {
  return side == Side::Defenders ? 5800 : 5801;
}

constexpr std::string_view bologna_colour(Side side) {
  return side == Side::Defenders ? "WHITE" : "BLACK";
}

/// Fails if the rules have a piece or a move that the protocol has no word for.
Result<void> check_fits_bologna(const RuleSet& rules);

/// What the referee sends after every move.
struct BolognaState {
  Setup board;  // Of no use once the game is over.
  Winner winner = Winner::None;
};

std::string bologna_state_text(const Game& game);
BolognaState read_bologna_state(std::string_view text);

std::string bologna_move_text(Move move, Side side);
Move read_bologna_move(std::string_view text);

}  // namespace tafl
