#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/outcome.hpp"

// How records say that a game ended. White is the defenders, so "1-0" is their win.

namespace tafl::records {

/// Reads a text in plain typography that says nothing else: "White won.", "resigns", "timeout",
/// "0-1", "*". The outcome may have a reason and no winner, since "resigned" does not say who did.
std::optional<Outcome> parse_result_phrase(std::string_view text);

/// The same for a tag or a cell that is known to hold a result, where "Black" names the winner, as
/// do OpenTafl's "1" (attackers), "0" and "-1".
std::optional<Outcome> parse_result_value(std::string_view text);

/// `earlier`, with whatever `later` states in place of its own.
Outcome combined(Outcome earlier, Outcome later);

/// "Attackers resigned", "Defenders won" or "Draw". Empty for a game that is not over.
std::string result_phrase(Outcome result);

}  // namespace tafl::records
