#pragma once

#include <array>
#include <cstdint>

#include "rules/piece.hpp"
#include "rules/square.hpp"

namespace tafl {

/// Identifies a position: the exclusive or of a fixed random key for each of its facts. It is the
/// same on every machine.
using Hash = std::uint64_t;

using KeyTable = std::array<std::array<Hash, kSquareIndexCount>, kPieceIndexCount>;
extern const KeyTable kPieceKeys;

inline constexpr Hash kTurnKey = 0x9D39247E33776D41;

inline Hash piece_key(Piece piece, Square square) {
  return kPieceKeys[index_of(piece)][square.index()];
}

/// No piece needs the keys of Piece::None, so they mark the piece in a berserk run.
inline Hash runner_key(Square square) {
  return piece_key(Piece::None, square);
}

}  // namespace tafl
