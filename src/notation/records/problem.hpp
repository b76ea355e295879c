#pragma once

#include <string>

#include "words/message.hpp"

namespace tafl {

/// Something wrong or doubtful in a record, and where it is. Each number counts from 1, and is 0
/// where it does not apply.
struct Problem {
  int game = 0;
  int line = 0;
  int move = 0;      // Each side's moves count, from the start of the game.
  std::string text;  // The move, or what stands in its place.
  Message reason;
  /// Whether the file may be readable once it is converted from an encoding that the user names.
  bool is_about_encoding = false;

  /// The reason with its place.
  [[nodiscard]] Message words() const;
  /// "game 2, line 7, move 13 (d1-d9): blocked at d4".
  [[nodiscard]] std::string message() const { return english_clause(words()); }
};

}  // namespace tafl
