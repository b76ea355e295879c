#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/rule_set.hpp"

// The small pieces of English that rules and games are described with.

namespace tafl {

/// "attacker", "defender", "king", "attacking commander".
std::string piece_name(Piece piece);
std::string plural_piece_name(Piece piece);

/// "the king", "attackers", "defenders and the king": those of `pieces` that are in play.
std::string pieces_phrase(PieceSet pieces, PieceSet in_play);

/// One square of a zone: "the throne", "a corner".
std::string_view zone_phrase(ZoneKind kind);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_joint = "and");
std::string squares_phrase(const std::vector<Square>& squares);

/// "1 square", "2 squares".
std::string counted(int count, std::string_view noun);

/// "second", "third", "21st".
std::string ordinal(int number);

std::string capitalised(std::string text);

/// A message with a capital letter before it and a full stop after.
std::string as_sentence(std::string clause);

}  // namespace tafl
