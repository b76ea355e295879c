#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/record.hpp"

// Moves and move numbers in every spelling, which all the formats share.

namespace tafl::records {

/// Stands for a game without moves in a plain list, where an empty line would be no game.
inline constexpr std::string_view kNoMoves = "no moves;";

struct Token {
  enum class Kind : std::uint8_t {
    End,
    Move,     // "d1-d3", "D1D3", "Ke5^=e7xce6/f7+!?" or "pass".
    Number,   // "12.", "12..." or, before a move, "12".
    Dots,     // In place of a move that is left out.
    Glyph,    // "$2" or "!?".
    Garbled,  // No move, though it looks meant as one: "d1-z3".
    Word,
  };

  Kind kind = Kind::End;
  std::string_view text;
  Move move{};
  std::vector<Square> captures;
  int counted_captures = 0;  // "f2-e2x1".
  std::optional<Glyph> glyph;
  int number = 0;

  [[nodiscard]] bool is_meant_as_move() const {
    return kind == Kind::Move || kind == Kind::Garbled;
  }
  /// "1." does, and "1..." does not.
  [[nodiscard]] bool starts_a_game() const {
    return kind == Kind::Number && number == 1 && !text.ends_with("..");
  }
};

/// Takes the first token off a text in plain typography.
Token take_token(std::string_view& text);

/// Whether a text in plain typography has, after any numbers and dots, a move or a garbled one.
bool starts_with_move(std::string_view text);

/// The moves and the other words in a text in plain typography. Punctuation is neither.
struct TokenCount {
  int moves = 0;
  int words = 0;
};
TokenCount count_tokens(std::string_view text);

/// "!?", or "$14" for a glyph that has no such sign.
std::string glyph_text(Glyph glyph);

}  // namespace tafl::records
