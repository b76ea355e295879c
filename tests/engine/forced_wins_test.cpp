// The engine as it is shipped, held against the prover.

#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "engine/built_in_nets.hpp"
#include "notation/rule_choices.hpp"
#include "notation/rules_string.hpp"
#include "search/prover.hpp"
#include "search/searcher.hpp"
#include "support/effort.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/random_rules.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

using test::must;

/// Whether the search claims a win, with a move after which the prover finds one too.
bool finds_win(Game game, std::uint64_t nodes) {
  const SearchReport report = Searcher(built_in_nets(), 4).search(game, {.nodes = nodes});
  if (report.score() < win_in(kMaxPly)) return false;
  const Side winner = game.turn();
  const int plies = plies_to_end(report.score());
  game.play(report.best_move());
  return plies > 5 || Prover().wins_within(game, winner, plies - 1);
}

TEST(ForcedWins, FortsRingsAndWallsOfRealGamesAreFound) {
  std::ifstream file(test::source_path("tests/data/forced-wins.jsonl"));
  int positions = 0;
  int slow = 0;
  for (std::string text; positions < test::cases(70) && std::getline(file, text); ++positions) {
    const auto line = nlohmann::json::parse(text);
    const RuleChoices choices{
        .position = line["position"].get<std::string>(),
        .turn = line["turn"] == "attackers" ? Side::Attackers : Side::Defenders};
    const Game game =
        must(Game::start(must(apply_choices(find_preset("copenhagen")->rules, choices))));
    if (finds_win(game, 80'000)) continue;
    ++slow;
    EXPECT_TRUE(finds_win(game, 3'000'000)) << text;
  }
  EXPECT_EQ(positions, test::cases(70));
  EXPECT_LE(slow, 3);
}

TEST(ForcedWins, TheSearchAndTheProverAgreeUnderRandomRules) {
  Random random(15);
  std::map<Reason, int> endings;
  Prover prover;
  for (int tried = 0; tried < test::cases(1500); ++tried) {
    Game game = must(Game::start(test::random_rules(random)));
    if (game.is_over() || game.rules().size() > 9) continue;
    const Side mover = game.turn();
    const std::optional<int> proof = prover.shortest_win(game, mover, 3);
    const std::uint64_t nodes = proof ? 80'000 : 2000;
    const Score score = Searcher(built_in_nets(), 1).search(game, {.nodes = nodes}).score();
    if (!proof) {
      ASSERT_LT(score, win_in(3)) << rules_string(game.rule_set());
      if (score <= loss_in(4)) {
        ASSERT_TRUE(prover.wins_within(game, opponent(mover), plies_to_end(score)))
            << rules_string(game.rule_set());
      }
      continue;
    }
    ASSERT_EQ(score, win_in(*proof)) << rules_string(game.rule_set());
    for (const Move move : prover.winning_line(game, mover, *proof)) game.play(move);
    endings[game.outcome().reason] += *proof > 1 ? 1 : 0;
  }
  if (!test::kRunsInFull) return;
  for (const Reason reason : {Reason::KingEscaped, Reason::KingCaptured, Reason::ExitFort,
                              Reason::Encircled, Reason::NoMoves}) {
    EXPECT_GT(endings[reason], 0) << reason_name(reason);
  }
}

TEST(ForcedWins, NoLossIsClaimedOfHalfADepth) {
  // The move that looks best loses in four plies, and another only in six.
  const Game game = must(Game::start(must(parse_rules_string(
      "dim:9 esc:e atkf:n tfr:l ks:w nj:n cor: cenp: cenh: cenhe: afor:e7,f7, afors: aforre:mgK "
      "dfor:a6,b6,g7,b8,g8,b9, dforp:TCNKMG dforre: ber:m xoff:t xhop:njcnnnnjnnnn xaforhe: "
      "start:/2tn5/4M1t1t/t1M6/1t1ttn2M/t3Km1m1/3tcc3/1tn5c/t4t3/3t5/"))));
  const std::optional<int> plies = Prover().shortest_win(game, Side::Attackers, 5);
  ASSERT_EQ(plies, std::nullopt);
  for (std::uint64_t nodes = 100; nodes < 6000; nodes += 100)
    EXPECT_GT(Searcher(built_in_nets(), 1).search(game, {.nodes = nodes}).score(), loss_in(5))
        << nodes;
}

}  // namespace
}  // namespace tafl
