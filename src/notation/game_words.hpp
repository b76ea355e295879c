#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"
#include "rules/match.hpp"
#include "words/message.hpp"

// What happens in a game, as messages. Each function that ends in _text gives one in English.

namespace tafl {

/// Why `game` refuses a move.
Message refusal_message(const Game& game, const Refusal& refusal);
/// As a clause to follow a colon: "only the king may stop on the throne", "blocked at d4".
std::string refusal_text(const Game& game, const Refusal& refusal);

/// Plays a move, or changes nothing and says "Move 13 (d1-d9): blocked at d4."
Result<void> play_or_explain(Game& game, Move move);

/// One for each capture of the last move, with its rule and squares. A shieldwall is one.
std::vector<Message> capture_messages(const Game& game);
std::vector<std::string> capture_texts(const Game& game);

/// What ended a game that is over: "The king escaped to a1."
Message cause_message(const Game& game);
/// The same with the winner: "The defenders win: the king escaped to a1."
Message outcome_message(const Game& game);
/// Empty while the game goes on.
std::string outcome_text(const Game& game);
/// The same without squares and numbers: "The defenders win: the king escaped."
std::string outcome_text(Outcome outcome);

/// The score or the result of a match between two named players.
std::string match_text(const Match& match, std::string_view first, std::string_view second);

}  // namespace tafl
