#pragma once

#include <vector>

#include "rules/position.hpp"

// What a teacher points at on a board. None of these asks whose turn it is.

namespace tafl {

/// A longer way says little: too much will have moved before the king is through.
inline constexpr int kLongestRoute = 3;

/// The king's shortest way out if nothing else moved. Empty if he has none so short.
std::vector<Move> king_route(const Position& position);

/// The squares that the king could reach in one move or two.
SquareSet king_room(const Position& position);

/// The squares that the defenders could move to.
SquareSet defenders_room(const Position& position);

/// The enemy soldiers that `side` could capture with one move.
SquareSet prey_of(const Position& position, Side side);

/// The escape corners that attackers wall off from the king.
SquareSet sealed_corners(const Position& position);

/// Whether attackers wall the king off from the edge, with or without his men.
bool is_walled_in(const Position& position);

/// The attackers who wall the king and most of his men off from the edge. Empty if none do.
SquareSet cordon_of(const Position& position);

/// The empty squares on which one more attacker would close a cordon.
SquareSet cordon_gaps(const Position& position);

/// Where a fort wins and the king is on the edge: his men within two steps of him.
SquareSet fort_men(const Position& position);

/// The attackers beside the king.
SquareSet king_crowders(const Position& position);

/// The ranks and files, through `square`, on which no attacker stands.
SquareSet unguarded_lines(const Position& position, Square square);

}  // namespace tafl
