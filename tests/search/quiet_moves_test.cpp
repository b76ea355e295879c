#include "search/quiet_moves.hpp"

#include <gmock/gmock.h>

#include "rules/moves.hpp"
#include "search/scattered_game.hpp"

namespace tafl {
namespace {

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

    RankedMoves ranked;
    QuietMoveRanker(history, evaluator).rank(position, context, ranked);
    std::vector<Move> given;
    for (int last_merit = RankedMoves::kLargestMerit, merit = 0; !ranked.empty();
         last_merit = merit) {
      const Move move = given.emplace_back(ranked.take_best(merit));
      const int gain = move.from == position.king()
                           ? tuning::kKingMoveMerit
                           : (values[move.to] - values[move.from]) * tuning::kMeritPerScore;
      ASSERT_EQ(merit, history.merit(context, position.at(move.from), move) + gain);
      ASSERT_LE(merit, last_merit);
    }
    std::ranges::sort(given);
    std::sort(expected.begin(), expected.end());
    ASSERT_TRUE(std::ranges::equal(given, expected)) << size;
  }
}

}  // namespace
}  // namespace tafl
