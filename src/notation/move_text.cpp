#include "notation/move_text.hpp"

#include <fmt/core.h>

#include <cctype>

#include "words/catalogue.hpp"

namespace tafl {

std::string move_text(Move move) {
  if (move.is_pass()) return "pass";
  std::string text = square_name(move.from);
  text += '-';
  text += square_name(move.to);
  return text;
}

std::string compact_move_text(Move move) {
  return move.is_pass() ? "pass" : square_name(move.from) + square_name(move.to);
}

Result<Move> parse_move(std::string_view text) {
  // Dropping the bytes of anything beyond ASCII also drops typographic dashes and spaces.
  std::string bare;
  for (const unsigned char letter : text) {
    const bool separates = letter > '~' || letter == '-' || std::isspace(letter) != 0;
    if (!separates) bare += static_cast<char>(std::tolower(letter));
  }
  if (bare == "pass") return Move::pass();

  const std::size_t second = bare.find_first_not_of("0123456789", 1);
  if (second != std::string::npos) {
    const auto from = parse_square(std::string_view(bare).substr(0, second));
    const auto to = parse_square(std::string_view(bare).substr(second));
    if (from && to) return Move{*from, *to};
  }
  return fail(words::move::unreadable(excerpt(text)));
}

}  // namespace tafl
