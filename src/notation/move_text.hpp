#pragma once

#include <string>
#include <string_view>

#include "rules/move.hpp"
#include "rules/result.hpp"

namespace tafl {

/// "d1-d3", or "pass".
std::string move_text(Move move);

/// "d1d3", or "pass", as the engine protocols write it.
std::string compact_move_text(Move move);

/// Reads a move as people type it: "d1-d3", "D1 D3", "d1d3" or "pass". It need not be legal.
Result<Move> parse_move(std::string_view text);

}  // namespace tafl
