#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/record.hpp"

namespace tafl {

/// The rarest first.
enum class Theme : std::uint8_t {
  Shieldwall,
  Fort,
  Ring,
  Blockade,  // The opponent is left with no move.
  Zugzwang,  // The opponent would hold out if he could pass.
  Sacrifice,
  DoubleThreat,
  QuietMove,  // It begins with neither a threat nor a capture.
  Repetition,
  KingCapture,
  Escape,
};

inline constexpr std::array<std::string_view, 11> kThemeNames{
    "shieldwall",    "fort",       "ring",       "blockade",     "zugzwang", "sacrifice",
    "double-threat", "quiet-move", "repetition", "king-capture", "escape"};

constexpr std::string_view theme_name(Theme theme) {
  return kThemeNames[static_cast<std::size_t>(theme)];
}

/// The theme of a win that ends so.
std::optional<Theme> ending_theme(Reason reason);

bool closes_shieldwall(const PlayedMove& played);

enum class Grade : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 3> kGradeNames{"easy", "medium", "hard"};

constexpr std::string_view grade_name(Grade grade) {
  return kGradeNames[static_cast<std::size_t>(grade)];
}

/// A position to be won by the side to move.
struct Puzzle {
  /// Its start is the position, and its main line the solution. An author's may have comments,
  /// hints and variations.
  Record record;
  std::vector<Theme> themes;  // The rarest first.
  Grade grade = Grade::Easy;

  [[nodiscard]] Game start() const { return Game(record.rules); }
  [[nodiscard]] Side solver() const { return record.rules->set().start.turn; }
  [[nodiscard]] std::vector<Move> solution() const;
  /// The solver's moves in the solution.
  [[nodiscard]] int length() const;
};

/// A game that starts from `game`'s present position, with no history and no move limit.
Result<Game> restarted(const Game& game);

/// Finds the themes and the grade of a record whose main line solves its starting position.
Puzzle classified(Record record);

/// The puzzle of an OpenTafl puzzle file, which begins at its puzzle-start tag. Any other record is
/// a puzzle from its first position; if it has no moves, a short forced win is looked for.
Result<Puzzle> puzzle_from_record(const Record& record);

/// The puzzle as a record that OpenTafl opens as one.
Record puzzle_record(const Puzzle& puzzle);

/// A comment with OpenTafl's "(hint: ...)" taken out of it.
struct Commentary {
  std::string text;
  std::string hint;
};
Commentary split_hint(std::string_view comment);

}  // namespace tafl
