#include <gmock/gmock.h>

#include <filesystem>
#include <map>

#include "claims.hpp"
#include "notation/records/reader.hpp"
#include "study/lines.hpp"
#include "study/reasons/hints.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

std::string hint_in(std::string_view position, Side turn) {
  const Game game = test::game_from(position, turn);
  return english(explain_hint(game, ComputerPlayer().hint(game)).value().words);
}

TEST(Reasons, EveryDeedIsTrueUnderAnyRules) {
  Random random(20);
  std::map<Motif, int> seen;
  for (int trial = 0; trial < test::cases(2000); ++trial) {
    const RuleSet rules =
        trial % 2 == 0 ? test::random_rules(random)
                       : test::with_random_start(test::must(resolve_rules("copenhagen")), random);
    Game game = test::must(Game::start(rules));
    for (int ply = 0; ply < 8 && !game.is_over() && rules.size() <= 11; ++ply) {
      const Move move = test::eventful_move(game, random);
      for (const auto& found : {deeds_of(game, move), harms_of(game, move)}) {
        for (const Deed& deed : found) {
          test::expect_true(game, move, deed);
          ++seen[deed.motif];
        }
      }
      ASSERT_FALSE(HasFailure());
      game.play(move);
    }
  }
  // Chance seldom brings a man behind a cordon.
  const Game breaking = test::game_from("/7/3t3/T1tTt2/1t1K1t1/2t1t2/3t3/7/", Side::Defenders);
  for (const Deed& deed : deeds_of(breaking, test::move_of("a3-b3"))) {
    test::expect_true(breaking, test::move_of("a3-b3"), deed);
    ++seen[deed.motif];
  }
  if (!test::kRunsInFull) return;
  for (int motif = 0; motif <= static_cast<int>(Motif::Exposes); ++motif)
    EXPECT_GT(seen[static_cast<Motif>(motif)], 0) << motif;
}

TEST(Reasons, AHintSaysWhatItMeetsOrMakes) {
  EXPECT_EQ(hint_in("/7/4t2/3T3/K3t2/t6/5t1/7/", Side::Defenders), "It wins the game.");
  EXPECT_EQ(hint_in("/7/1t5/7/3K3/7/5t1/7/", Side::Defenders),
            "It threatens to win in 2 ways at once.");
  EXPECT_EQ(hint_in("/2t1t2/1t3t1/t5t/K1T4/2t3t/1t3t1/2t1t2/", Side::Attackers),
            "It stops the threat to win with a4-a7.");
}

TEST(Reasons, AHintInALostGameSaysSo) {
  EXPECT_THAT(hint_in("/2Kt3/2t4/7/7/3tT2/5t1/1T5/", Side::Attackers),
              testing::HasSubstr("beats you"));
}

TEST(Reasons, NineInTenErrorsOfRealGamesHaveATrueOne) {
  const std::string folder = test::source_path("../shared/games/");
  if (!std::filesystem::exists(folder) || !test::kRunsInFull)
    GTEST_SKIP() << "no real games, or no time for them";
  NetLibrary nets;
  test::must(nets.add(test::file_text(test::source_path("nets/tafl.nnue"))));
  Searcher searcher(nets, kReviewTableMegabytes);
  int errors = 0;
  int explained = 0;
  for (const auto& [name, stride] : {std::pair{"copenhagen", 120U}, {"brandubh", 12U}}) {
    const auto games = test::must(read_games(test::file_text(folder + name + ".csv"),
                                             {.rules = test::must(resolve_rules(name))}));
    for (std::size_t number = 0; number < games.size(); number += stride) {
      Result<Review> review = Review::begin(games[number].game);
      if (!review) continue;
      for (int place = 0; place < review->position_count(); ++place)
        review->add(review->examine(place, 5'000, searcher));
      for (int ply = 0; ply < review->game().ply(); ++ply) {
        const ReviewedMove& move = review->moves()[ply];
        if (move.reason) test::expect_true(review->position(ply), move);
        errors += move.judgement >= Judgement::Mistake ? 1 : 0;
        explained += move.judgement >= Judgement::Mistake && move.reason ? 1 : 0;
      }
    }
  }
  EXPECT_GT(errors, 100);
  EXPECT_GE(explained, 0.9 * errors);
}

}  // namespace

}  // namespace tafl
