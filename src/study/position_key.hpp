#pragma once

#include <array>
#include <span>
#include <vector>

#include "rules/game.hpp"
#include "rules/symmetry.hpp"

namespace tafl {

/// A hash that a position shares with its mirror images and rotations, kept up to date move by
/// move.
class PositionKey {
 public:
  /// `symmetries` are those of the rules, and must outlive the key.
  PositionKey(const Position& position, std::span<const Symmetry> symmetries);

  /// Follows a move that has led to `after`.
  void follow(const PlayedMove& played, const Position& after);

  [[nodiscard]] Hash value() const;

 private:
  void toggle(Piece piece, Square square);
  void set(const Position& position);

  std::span<const Symmetry> symmetries_;
  std::array<Hash, Symmetry::kCount> images_{};
};

/// The key of a game's present position.
Hash position_key(const Game& game);

}  // namespace tafl
