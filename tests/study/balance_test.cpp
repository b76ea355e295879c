#include <gmock/gmock.h>

#include "rules/layouts.hpp"
#include "rules/random.hpp"
#include "study/balance/balance_run.hpp"
#include "study/stored_lines.hpp"
#include "support/games.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "variants/presets.hpp"

namespace tafl {
namespace {

using testing::HasSubstr;

BalanceTally tally_of(int attackers, int defenders, int draws) {
  return {{{{Winner::Attackers, Reason::KingCaptured}, attackers},
           {{Winner::Defenders, Reason::KingEscaped}, defenders},
           {{Winner::Draw, Reason::MoveLimit}, draws}}};
}

std::vector<BalanceRow> carried_out(BalancePlan plan) {
  BalanceRun run = test::must(BalanceRun::begin(std::move(plan)));
  Searcher searcher({}, kBalanceTableMegabytes);
  while (!run.is_done()) {
    for (std::int64_t job = 0; job < run.job_count(); ++job)
      run.record(job, run.play(job, searcher));
    run.finish_round();
  }
  EXPECT_EQ(run.games_played(), run.games_in_all());
  return run.results();
}

BalanceRow brandubh_games(GameRange games, std::uint64_t seed = 1) {
  return carried_out({{{"brandubh", find_preset("brandubh")->rules}}, {{200}}, games, seed})
      .front();
}

TEST(Balance, TheIntervalHoldsTheTrueScoreNineteenTimesInTwenty) {
  Random random(3);
  for (const auto& [wins, draws] : {std::pair{0.5, 0.0}, {0.9, 0.0}, {0.2, 0.5}, {0.02, 0.1}}) {
    int held = 0;
    for (int run = 0; run < 2'000; ++run) {
      std::array<int, 3> counts{};
      for (int game = 0; game < 100; ++game) {
        const double luck = random.fraction();
        ++counts[luck < wins ? 1 : luck < wins + draws ? 2 : 0];
      }
      const ScoreInterval interval = tally_of(counts[0], counts[1], counts[2]).interval();
      held += interval.low <= wins + draws / 2 && wins + draws / 2 <= interval.high ? 1 : 0;
    }
    EXPECT_NEAR(held / 2'000.0, 0.955, 0.025) << wins << " " << draws;
  }
}

TEST(Balance, ACleanSweepStillHasAnInterval) {
  const ScoreInterval interval = tally_of(0, 20, 0).interval();
  EXPECT_NEAR(interval.low, 0.81, 0.01);
  EXPECT_EQ(interval.high, 1);
}

TEST(Balance, DrawsAreNotFairness) {
  EXPECT_EQ(tally_of(10, 10, 0).unfairness(), 0);
  EXPECT_LT(tally_of(12, 8, 0).unfairness(), tally_of(1, 1, 18).unfairness());
}

TEST(Balance, PartsOfARunAddUpToTheWholeThroughJson) {
  const BalanceRow whole = brandubh_games({0, 12});
  std::vector<BalanceRow> parts;
  for (const GameRange games : {GameRange{9, 12}, {0, 4}, {4, 9}})
    parts.push_back(test::must(parse_balance_json(json_text(brandubh_games(games)))));
  const std::vector<BalanceRow> rows = test::must(merged(parts));
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(json_text(rows.front()), json_text(whole));
  EXPECT_NE(brandubh_games({0, 12}, 2).tally, whole.tally);

  parts.push_back(parts.front());
  EXPECT_THAT(merged(parts).error().message, HasSubstr("game 9 of brandubh would count twice"));
}

TEST(Balance, DamagedResultsAreRefused) {
  const std::string good = json_text(brandubh_games({0, 2}));
  const auto error_with = [&](const std::string& from, const std::string& to) {
    std::string text = good;
    return parse_balance_json(text.replace(text.find(from), from.size(), to)).error().message;
  };
  EXPECT_THAT(error_with("[[0,2]]", "[[0,3]]"), HasSubstr("do not add up"));
  EXPECT_THAT(error_with("[[0,2]]", "[7]"), HasSubstr("damaged"));
  EXPECT_THAT(error_with("\"version\":2", "\"version\":3"), HasSubstr("newer tafl"));
  EXPECT_THAT(error_with("{", "["), HasSubstr("not a balance line"));
}

TEST(Balance, ResultsOfOtherEvaluatorsOrVersionsAreNotAddedUp) {
  const BalanceRow first = brandubh_games({0, 2});
  EXPECT_EQ(first.measurer.evaluator, "heuristic");
  for (const auto part : {&Measurer::evaluator, &Measurer::version}) {
    BalanceRow second = brandubh_games({2, 4});
    second.measurer.*part = "another";
    const std::array parts{first, test::must(parse_balance_json(json_text(second)))};
    EXPECT_THAT(merged(parts).error().message, HasSubstr("cannot be added up"));
  }
}

TEST(Balance, ReadsVersionOne) {
  const std::string line =
      test::lines_of(test::file_text(test::source_path("tests/data/balance-v1.sample"))).front();
  const BalanceRow row = test::must(parse_balance_json(line));
  EXPECT_EQ(row.label, "classic");
  EXPECT_GT(row.tally.games(), 0);
  EXPECT_EQ(row.measurer.text(), "tafl 1.0.0 with an unrecorded evaluator");
  EXPECT_EQ(test::must(parse_balance_json(json_text(row))).tally, row.tally);
}

TEST(Balance, ListsTheVariations) {
  const NamedRules classic{"classic", classic_rules()};
  EXPECT_EQ(with_each_variation(classic).size(), 11U);
  EXPECT_EQ(variation_combinations(classic).size(), 576U / 3);
}

TEST(Balance, TheSearchDropsHopelessRules) {
  const auto named = [](const char* label, std::string_view position) {
    return NamedRules{label, test::game_from(position, Side::Defenders).rule_set()};
  };
  const std::vector<BalanceRow> rows =
      carried_out({.rule_sets = {named("open", "/7/1t5/7/3K3/7/5t1/7/"),
                                 named("alone", "/7/1t5/7/3K3/7/7/7/"),
                                 {"fair", find_preset("brandubh")->rules}},
                   .strengths = {{200}, {300}},
                   .games = {0, 3},
                   .finalists = 1});
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].label, "fair");
  EXPECT_EQ(rows[1].tally.games(), 3);
}

TEST(Balance, TheShippedTableIsOfTodaysPresets) {
  std::vector<BalanceRow> rows;
  for (const std::string& line :
       test::lines_of(test::file_text(test::source_path("data/balance.jsonl")))) {
    rows.push_back(test::must(parse_balance_json(line)));
  }
  for (const Variant& preset : presets()) {
    const auto row = std::ranges::find(rows, preset.rules.name, &BalanceRow::label);
    ASSERT_NE(row, rows.end()) << preset.rules.name;
    EXPECT_EQ(matching_preset(row->rules->set()), &preset);
  }
}

TEST(Balance, ALabelNamesEachHouseRuleOnceAndTruly) {
  const std::array house{Switch::EdgeEscape, Switch::WeakKing, Switch::RepetitionDraw};
  const NamedRules base = test::must(with_switches({"classic", classic_rules()}, house));
  for (const auto& list : {with_each_variation(base), variation_combinations(base)}) {
    for (const auto& [label, rules] : list) {
      for (const SwitchInfo& entry : switches()) {
        const std::string words = label + ' ';
        const std::string name = ' ' + std::string(entry.name) + ' ';
        const std::size_t at = words.find(name);
        if (at == std::string::npos) continue;
        EXPECT_EQ(at, words.rfind(name)) << label;
        EXPECT_EQ(words[at - 1] == '+', has_switch(rules, entry.id)) << label;
      }
    }
  }
}

TEST(Balance, SaysNoMoreThanTheGamesShow) {
  const auto verdict = [](int attackers, int draws, int defenders) {
    return BalanceTally{{{{Winner::Attackers, Reason::KingCaptured}, attackers},
                         {{Winner::Draw, Reason::MoveLimit}, draws},
                         {{Winner::Defenders, Reason::KingEscaped}, defenders}}}
        .fairness();
  };
  EXPECT_EQ(verdict(0, 0, 0), Fairness::Unknown);
  EXPECT_EQ(verdict(0, 0, 3), Fairness::Unknown);
  EXPECT_EQ(verdict(10, 0, 10), Fairness::Unknown);
  EXPECT_EQ(verdict(48, 0, 52), Fairness::Fair);
  EXPECT_EQ(verdict(2, 0, 38), Fairness::FavoursDefenders);
  EXPECT_EQ(verdict(54, 36, 10), Fairness::FavoursAttackers);
  EXPECT_EQ(verdict(10, 80, 10), Fairness::Drawn);
}

TEST(Balance, BeginnersFindTheKingsSideEasierAndTheirRowReadsBack) {
  const BalanceRow row = carried_out({.rule_sets = {{"classic", classic_rules()}},
                                      .strengths = {{.levels = std::array{kBeginner, kBeginner}}},
                                      .games = {0, 40}})
                             .front();
  EXPECT_EQ(english(verdict_message(row)), "Between beginners, the game favours the defenders.");
  EXPECT_EQ(test::must(parse_balance_json(json_text(row))).strength, row.strength);
}

}  // namespace
}  // namespace tafl
