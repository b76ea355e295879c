#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace tafl {

/// Why a move may not be played, as data for any front end to put into words.
struct Refusal {
  enum class Kind : std::uint8_t {
    GameOver,
    OffBoard,        // `square` is not on this board.
    NoPiece,         // Nobody stands on `square`.
    NotYourPiece,    // The piece on `square` is the other side's.
    NoMovement,      // The move ends where it starts.
    NotStraight,     // The move follows no rank or file.
    Blocked,         // A piece on `square` is in the way.
    Occupied,        // The move ends on the piece on `square`.
    TooFar,          // `piece` has a speed limit.
    MayNotStop,      // `piece` may not stop on `square`, in `zone`.
    MayNotCross,     // `piece` may not cross `square`, in `zone`.
    MayNotEnter,     // `piece` may not come onto `square`, in `zone`, from outside.
    MayNotPass,      // There is no berserk run to end, or it is compulsory.
    RunnerMustMove,  // During a berserk run only the piece on `square` moves.
    RunMustCapture,  // Each move of a berserk run must capture.
    MustVary,        // The move repeats a position once too often.
  };

  Kind kind;
  Square square = Move::kNowhere;
  Piece piece = Piece::None;
  ZoneKind zone = ZoneKind::Throne;
};

/// Why the board does not allow a move that is_possible has turned down.
Refusal explain_impossible(const Position& position, Move move);

}  // namespace tafl
