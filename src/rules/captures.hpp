#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace tafl {

/// Lists what `move` captures. The piece has landed in `position`, and his victims still stand.
void find_captures(const Position& position, Move move, CaptureList& captures);

/// The rule by which `attacker` would take the king by landing on `to`, a square beside him.
std::optional<CaptureRule> king_capture(const Position& position, Piece attacker, Square to);

/// Whether a move by the piece on `move.from` would capture anything.
bool would_capture(const Position& position, Move move);
/// The same, with the victims.
CaptureList would_be_captured(const Position& position, Move move);

/// The squares of the pieces and hostile squares that made one of a move's captures, the piece that
/// moved first.
std::vector<Square> captors(const Position& after, Move move, const CaptureList& captures,
                            const Capture& capture);

}  // namespace tafl
