#pragma once

#include <span>

#include "rules/rule_set.hpp"
#include "words/message.hpp"

// Pieces and squares as the arguments of messages.

namespace tafl {

/// The word that scripts rely on: "soldier", "commander", "king".
std::string_view role_name(Piece piece);

/// "attacker", "king", "attacking commander".
Message piece_phrase(Piece piece);
Message plural_piece_phrase(Piece piece);

/// One square of a zone: "the throne", "a corner".
Message zone_phrase(ZoneKind kind);

PhraseList squares_phrase(std::span<const Square> squares);

/// Those of some pieces that are in play, for a sentence that has a form for each `who`.
struct PieceGroup {
  PieceGroup(PieceSet some, PieceSet in_play);

  std::string_view who;  // nobody, everyone, all_but_king, king, or some.
  PhraseList pieces{};   // "defenders and the king".
};

/// Who may do something in a zone: "Only the king may stop on the throne."
Message zone_access(const RuleSet& rules, ZoneKind zone, PieceSet allowed, std::string_view action);

}  // namespace tafl
