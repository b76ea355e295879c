#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "notation/phrases.hpp"
#include "rules/game.hpp"
#include "rules/match.hpp"

// What happens in a game, in words. Every front end shows these.

namespace tafl {

/// Why `game` refuses a move, as a clause to follow a colon: "only the king may stop on the
/// throne", "blocked at d4". For a sentence, use as_sentence().
std::string refusal_text(const Game& game, const Refusal& refusal);

/// A sentence for each capture of the last move, with its rule and squares. A shieldwall is one.
std::vector<std::string> capture_texts(const Game& game);

/// "The defenders win: the king escaped." Empty while the game goes on.
std::string outcome_text(Outcome outcome);

/// The same with the game's squares and numbers: "The defenders win: the king escaped to a1."
std::string outcome_text(const Game& game);

/// The score or the result of a match between two named players.
std::string match_text(const Match& match, std::string_view first, std::string_view second);

}  // namespace tafl
