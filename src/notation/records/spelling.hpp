#pragma once

#include <string>
#include <vector>

#include "notation/records/record.hpp"

// What the writers share: a record's moves as text, in numbered turns.

namespace tafl::records {

enum class MoveStyle : std::uint8_t {
  Plain,     // "e5-e7xe6xf7"
  OpenTafl,  // "Ne5^=e7xce6/f7"
};

struct SpelledMove {
  const RecordedMove* recorded;
  std::string text;
  int turn;  // From 1. A turn is all that both sides play, berserk runs included.
  int slot;  // Its place in the turn, from 0.
  std::vector<std::vector<SpelledMove>> variations;
};
using SpelledLine = std::vector<SpelledMove>;

struct SpelledGame {
  /// Without the passes that the opponent's next move implies.
  SpelledLine moves;
  /// The stated result, or else that of the rules.
  Outcome result;
};

SpelledGame spell(const Record& record, MoveStyle style);

/// The record's tags with names that the formats can hold, the reason for the result, and the
/// mark of a guess.
std::vector<Tag> tags_to_write(const Record& record);

}  // namespace tafl::records
