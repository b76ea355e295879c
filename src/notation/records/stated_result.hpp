#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/outcome.hpp"

// How records say that a game ended.

namespace tafl::records {

struct StatedResult {
  enum class Form : std::uint8_t {
    Words,
    DoubtfulWords,  // "Black (resignation)" may name the winner or the loser.
    Score,          // Read as PGN has it: "1-0" is a win for White, the defenders.
  };

  /// It may have a reason and no winner, since "resigned" does not say who did.
  Outcome outcome;
  Form form = Form::Words;
};

/// Reads a text in plain typography that says nothing else: "White won.", "resigns", "timeout",
/// "0-1", "*".
std::optional<StatedResult> parse_result_phrase(std::string_view text);

/// The same for a tag or a cell that is known to hold a result, where "Black" names the winner, as
/// do OpenTafl's "1" (attackers), "0" and "-1".
std::optional<StatedResult> parse_result_value(std::string_view text);

/// The attackers for the defenders, and the other way round. A draw stays.
Winner other_winner(Winner winner);

/// "Attackers resigned", "Defenders won" or "Draw". Empty for a game that is not over.
std::string result_phrase(Outcome result);

}  // namespace tafl::records
