#include "study/position_key.hpp"

#include <algorithm>

namespace tafl {

PositionKey::PositionKey(const Position& position, std::span<const Symmetry> symmetries)
    : symmetries_(symmetries) {
  set(position);
}

void PositionKey::toggle(Piece piece, Square square) {
  for (std::size_t index = 0; index < symmetries_.size(); ++index) {
    images_[index] ^= piece_key(piece, symmetries_[index](square));
  }
}

void PositionKey::set(const Position& position) {
  images_.fill(position.turn() == Side::Defenders ? kTurnKey : 0);
  for (const Side side : kSides) {
    for (const Square square : position.pieces(side).squares().squares())
      toggle(position.at(square), square);
  }
  if (position.in_run()) toggle(Piece::None, position.runner());
}

void PositionKey::follow(const PlayedMove& played, const Position& after) {
  if (!played.effect.captures.empty() || played.effect.runner_before != Move::kNowhere) {
    set(after);
    return;
  }
  toggle(played.piece, played.move.from);
  toggle(played.piece, played.move.to);
  for (Hash& image : images_) image ^= kTurnKey;
}

Hash PositionKey::value() const {
  return *std::min_element(images_.begin(), images_.begin() + symmetries_.size());
}

Hash position_key(const Game& game) {
  const std::vector<Symmetry> symmetries = symmetries_of(game.rule_set());
  return PositionKey(game.position(), symmetries).value();
}

}  // namespace tafl
