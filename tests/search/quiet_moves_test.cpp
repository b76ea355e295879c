#include "search/quiet_moves.hpp"

#include <gmock/gmock.h>

#include "rules/moves.hpp"
#include "search/scattered_game.hpp"
#include "support/games.hpp"

namespace tafl {
namespace {

/// As BoardBits::slid gives it, but a square at a time.
SquareSet in_sight(const SquareSet& from, const SquareSet& empty) {
  constexpr int kFarthest = 8;
  SquareSet seen;
  for (const Square start : from.squares()) {
    for (const Direction direction : kDirections) {
      Square square = start + direction;
      for (int steps = 1; steps <= kFarthest && empty.contains(square);
           ++steps, square = square + direction)
        seen.insert(square);
    }
  }
  return seen;
}

TEST(QuietMoveRanker, GivesEveryMoveOnceAndInOrderOfMerit) {
  Random random(4);
  for (int trial = 0; trial < 120; ++trial) {
    const int size = kMinBoardSize + 2 * (trial % 8);
    const Game game = test::scattered_game(random, size);
    const Position& position = game.position();
    MoveList expected;
    generate_moves(position, expected);

    MoveHistory history;
    history.reset(size);
    const MoveHistory::Context context = history.context(1, 2, position.king());
    for (const Move move : expected)
      history.reward(context, position.at(move.from), move, random.below(2001) - 1000);
    Evaluator evaluator(game.rules(), nullptr);
    SquareMap<Score> values;
    evaluator.value_squares(position, values);

    MoveList kings_moves;
    append_slides(position.king(), position.slides(position.king()), kings_moves);

    const SquareSet empty = position.empty_squares();
    const SquareSet routes =
        in_sight(in_sight(game.rules().escapes().squares() & empty, empty) & empty, empty);

    RankedMoves ranked;
    QuietMoveRanker(history, evaluator).rank(position, context, ranked);
    std::vector<Move> given;
    for (int last_merit = RankedMoves::kLargestMerit, merit = 0; !ranked.empty();
         last_merit = merit) {
      const Move move = given.emplace_back(ranked.take_best(merit));
      const int gain = merit - history.merit(context, position.at(move.from), move);
      if (move.from == position.king()) {
        ASSERT_EQ(gain, tuning::kKingMoveMerit +
                            (routes.contains(move.to) ? tuning::kKingRouteMerit : 0));
      } else {
        const bool blocks =
            position.turn() == Side::Attackers && kings_moves.contains({position.king(), move.to});
        ASSERT_EQ(gain,
                  (values[move.to] - values[move.from] + (blocks ? tuning::kBlockingGain : 0)) *
                      tuning::kMeritPerScore);
      }
      ASSERT_LE(merit, last_merit);
    }
    std::ranges::sort(given);
    std::sort(expected.begin(), expected.end());
    ASSERT_TRUE(std::ranges::equal(given, expected)) << size;
  }
}

TEST(QuietMoveRanker, PrefersTheKingsMovesTowardsAnOpenWayOut) {
  // Only the a-file is open to a corner, and the king can turn towards it from d3 alone.
  const Game game = test::game_from("/1t3t1/3t2t/7/2tKt2/3t3/t5t/1t3t1/", Side::Defenders);
  MoveHistory history;
  history.reset(game.position().size());
  Evaluator evaluator(game.rules(), nullptr);
  RankedMoves ranked;
  QuietMoveRanker(history, evaluator)
      .rank(game.position(), history.context(1, 2, game.position().king()), ranked);
  int merit = 0;
  EXPECT_EQ(ranked.take_best(merit), (Move{{3, 3}, {3, 2}}));
  EXPECT_EQ(merit, tuning::kKingMoveMerit + tuning::kKingRouteMerit);
}

}  // namespace
}  // namespace tafl
