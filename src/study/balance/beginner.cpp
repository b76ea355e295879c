#include "study/balance/beginner.hpp"

#include "rules/captures.hpp"
#include "rules/threats.hpp"

namespace tafl {
namespace {

constexpr double kSeesThreat = 0.8;
constexpr double kSeesCapture = 0.7;
constexpr double kMindsTheKing = 0.3;

}  // namespace

Move beginner_move(const Game& game, Random& random) {
  const Position& position = game.position();
  const Side side = game.turn();
  MoveList moves = game.legal_moves();
  // Each habit narrows the choice, unless it would leave none.
  const auto prefer = [&](auto is_wanted) {
    MoveList wanted = moves;
    wanted.erase_if([&](Move move) { return move.is_pass() || !is_wanted(move); });
    if (!wanted.empty()) moves = wanted;
  };

  if (const auto win = winning_move(position, side); win && moves.contains(*win)) return *win;
  if (winning_move(position, opponent(side)) && random.chance(kSeesThreat)) {
    prefer([&](Move move) {
      Position after = position;
      MoveEffect effect;
      after.play(move, effect);
      return !winning_move(after, opponent(side));
    });
  }
  if (random.chance(kSeesCapture)) prefer([&](Move move) { return would_capture(position, move); });
  if (random.chance(kMindsTheKing)) {
    const SquareSet beside_king = SquareSet{position.king()}.neighbours(position.size());
    prefer([&](Move move) {
      return side == Side::Defenders ? move.from == position.king() : beside_king.contains(move.to);
    });
  }
  return moves[random.below(moves.size())];
}

}  // namespace tafl
