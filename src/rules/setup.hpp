#pragma once

#include <string>
#include <string_view>

#include "rules/piece.hpp"
#include "rules/result.hpp"
#include "rules/square.hpp"

namespace tafl {

/// Pieces on a board, and the side to move. Nothing is checked until Rules::compile.
struct Setup {
  int size = 0;
  SquareMap<Piece> pieces;
  Side turn = Side::Attackers;

  bool operator==(const Setup&) const = default;
};

/// Fails unless `size` is odd and from 5 to 19.
Result<void> check_board_size(int size);

/// Reads OpenTafl's position record, "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/", which has rank 1 first.
Result<Setup> parse_position(std::string_view text, Side turn = Side::Attackers);

/// Writes OpenTafl's position record, which leaves out the side to move.
std::string position_text(const Setup& setup);

}  // namespace tafl
