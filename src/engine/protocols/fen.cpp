#include "engine/protocols/fen.hpp"

#include <fmt/core.h>

#include "engine/protocols/words.hpp"

namespace tafl {
namespace {

/// Turns the board over, and changes each letter of `from` into the one at its place in `to`.
std::string reversed_ranks(std::string_view board, std::string_view from, std::string_view to) {
  std::string text;
  for (WordReader ranks(board, "/"); !ranks.at_end();) {
    text.insert(0, std::string(ranks.next()) + (text.empty() ? "" : "/"));
  }
  for (char& letter : text) {
    if (const std::size_t place = from.find(letter); place != from.npos) letter = to[place];
  }
  return text;
}

}  // namespace

std::string fen_board(const Setup& setup) {
  return reversed_ranks(position_text(setup), "tTK", "adk");
}

std::string fen_text(const Setup& setup) {
  return fen_board(setup) + (setup.turn == Side::Attackers ? " a" : " d");
}

Result<Setup> parse_fen(std::string_view board, std::string_view side) {
  if (board.size() > kMaxBoardSize * (kMaxBoardSize + 2)) {
    return fail("the position is longer than any board");
  }
  if (side != "a" && side != "d") {
    return fail(fmt::format("the side to move must be a or d, not '{}'", excerpt(side)));
  }
  return parse_position("/" + reversed_ranks(board, "adkAD", "tTKtT") + "/",
                        side == "a" ? Side::Attackers : Side::Defenders);
}

}  // namespace tafl
