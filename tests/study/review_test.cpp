#include "study/review/review.hpp"

#include <gmock/gmock.h>

#include "notation/records/reader.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "rules/random.hpp"
#include "search/prover.hpp"
#include "study/review/annotation.hpp"
#include "study/review/forecasts.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

namespace tafl {
namespace {

using testing::HasSubstr;

Review reviewed(const Game& game) {
  Review review = test::must(Review::begin(game));
  Searcher searcher({}, 1);
  for (int number = 0; number < review.position_count(); ++number)
    review.add(review.examine(number, 5'000, searcher));
  return review;
}

/// The attacker on c4 alone keeps the king from the open a-file, and walks away.
Game game_with_an_open_door() {
  Game game = test::game_from("/2t1t2/3t3/3T3/2tK1tt/3T3/3t3/2t1t2/", Side::Attackers);
  test::play_moves(game, "c4-c5 d4-a4 c5-a5 a4-a1");
  return game;
}

// With so few nodes the search sees next to nothing, so this rests on the proofs.
TEST(Review, NeitherBlamesAShortWinNorAdvisesAShortLoss) {
  constexpr int kPlies = 5;
  Random random(9);
  Searcher searcher({}, 1);
  Prover prover;
  int wins = 0;
  int narrow_escapes = 0;
  for (int trial = 0; trial < test::cases(500); ++trial) {
    Game game = test::must(Game::start(test::random_house_rules(random)));
    if (game.is_over() || game.rules().size() > 7) continue;
    const Side mover = game.turn();
    MoveList winning;
    MoveList holding;
    const MoveList moves = game.legal_moves();
    prover.turn_to(game);
    for (const Move move : moves) {
      if (prover.wins_after(move, mover, kPlies - 1)) winning.push_back(move);
      if (!prover.wins_after(move, opponent(mover), kPlies)) holding.push_back(move);
    }
    game.play(winning.empty() ? moves[0] : winning[winning.size() - 1]);
    Review review = test::must(Review::begin(game));
    for (const int number : {0, 1}) review.add(review.examine(number, 20, searcher));
    const ReviewedMove& judged = review.moves().front();
    const std::string where = rules_string(game.rule_set());
    ASSERT_TRUE(winning.empty() || judged.judgement == Judgement::None) << where;
    ASSERT_TRUE(winning.empty() || winning.contains(judged.best())) << where;
    ASSERT_TRUE(holding.empty() || holding.contains(judged.best())) << where;
    wins += winning.empty() ? 0 : 1;
    narrow_escapes +=
        winning.empty() && !holding.empty() && 2 * holding.size() < moves.size() ? 1 : 0;
  }
  if (!test::kRunsInFull) return;
  EXPECT_GT(wins, 30);
  EXPECT_GT(narrow_escapes, 10);
}

TEST(Review, FindsTheBlunderAndSaysWhy) {
  const Review review = reviewed(game_with_an_open_door());
  ASSERT_EQ(review.moves().size(), 4U);
  EXPECT_EQ(review.moves()[0].judgement, Judgement::Blunder);
  EXPECT_EQ(english_clause(review.moves()[0].reason->words),
            "lets the king reach the edge at a4 with two ways out");
  EXPECT_EQ(review.turning_point(), 0);
  EXPECT_EQ(review.moves().back().after.chance_for(Side::Defenders), 1);
  // Nothing that is played in a lost game is an error.
  for (int ply = 1; ply < 4; ++ply) EXPECT_EQ(review.moves()[ply].judgement, Judgement::None);
}

TEST(Review, NamesAMissedWin) {
  Game game = test::game_from("/2t1t2/3t3/3T3/3K1tt/2tT3/3t3/2t1t2/", Side::Defenders);
  test::play_moves(game, "d3-a3");
  const ReviewedMove move = reviewed(game).moves().front();
  EXPECT_GE(move.judgement, Judgement::Mistake);
  EXPECT_EQ(english_clause(move.reason->words), "misses a win in 2 moves");
}

TEST(Review, TheAnnotatedGameReadsBackWithItsOwnNotesKept) {
  const Game game = game_with_an_open_door();
  const Review review = reviewed(game);
  Record record = record_of(game);
  record.moves[0].comment = "My idea.";
  const Record once = annotated(record, english_annotations(review));
  const Record read = test::must(read_games(otg_text(once))).front().record;
  EXPECT_THAT(read.moves[0].comment, HasSubstr("My idea. Blunder: lets the king reach"));
  ASSERT_EQ(read.moves[0].variations.size(), 1U);
  EXPECT_EQ(read.moves[0].variations[0][0].move, review.moves()[0].best());
  EXPECT_EQ(annotated(once, english_annotations(review)), once);
}

TEST(Review, GoesOnPastARepetition) {
  Game game = test::game_from("/2t1t2/3t3/3T3/1ttKtt1/3T3/3t3/2t1t2/", Side::Attackers, {"8"});
  for (int round = 0; round < 3; ++round) {
    for (const char* move : {"c1-b1", "d3-c3", "b1-c1", "c3-d3"})
      ASSERT_TRUE(play_recorded(game, test::move_of(move)));
  }
  EXPECT_TRUE(reviewed(game).is_complete());
}

TEST(Review, RefusesAGameWithNoMoves) {
  EXPECT_THAT(Review::begin(test::must(Game::start(classic_rules()))).error().message,
              HasSubstr("no moves"));
}

TEST(Forecasts, TheFitRecoversTheScaleThatMadeTheResults) {
  Random random(5);
  std::vector<Forecast> forecasts;
  for (int count = 0; count < 5'000; ++count) {
    const Score score = random.below(4'001) - 2'000;
    forecasts.push_back({score, random.chance(defenders_chance(score, 900)) ? 1.0 : 0.0});
  }
  EXPECT_NEAR(fit_score_per_logit(forecasts), 900, 70);
  const ForecastQuality quality = quality_of(forecasts, 900);
  EXPECT_NEAR(quality.baseline_brier, 0.25, 0.01);
  EXPECT_LT(quality.brier, 0.2);
}

TEST(Analysis, ShowsOneOfEachSetOfMirrorImages) {
  Game game = test::must(Game::start(classic_rules()));
  // Of 116 first moves, the four straight down a centre line have three images and the rest seven.
  EXPECT_EQ(distinct_moves(game).size(), 15);
  test::play_moves(game, "d1-d3");
  EXPECT_EQ(distinct_moves(game).size(), game.legal_move_count());
}

}  // namespace
}  // namespace tafl
