#include <gmock/gmock.h>

#include <map>
#include <set>

#include "tournament/course.hpp"
#include "tournament/sheet_json.hpp"

namespace tafl::tournament {
namespace {

using ::testing::ElementsAre;

Sheet sheet_of(int players, const Plan& plan) {
  return {plan, std::vector<Entrant>(players)};
}

/// One round of one game, which the first has won in so many moves.
void add_win(Sheet& sheet, int winner, int loser, int moves = 0) {
  add_draw(sheet, {{winner, loser}});
  sheet.pairings.back().slots[0].result = {Source::Entered, Winner::Attackers, moves};
}

std::vector<int> ranks_by(Sheet sheet, const std::vector<TieBreak>& tie_breaks) {
  sheet.plan.tie_breaks = tie_breaks;
  std::vector<int> ranks(sheet.entrants.size());
  for (const Standing& line : standings(sheet)) ranks[line.entrant] = line.rank;
  return ranks;
}

TEST(RoundRobin, EveryoneMeetsEveryoneOnceAndPlaysOnceARound) {
  for (int count = 2; count <= most_entrants(Format::RoundRobin); ++count) {
    std::set<std::pair<int, int>> met;
    std::set<std::pair<int, int>> busy;
    const auto pairings = round_robin(count, count % 3 == 0);
    for (const Pairing& pairing : pairings) {
      const int second = pairing.second.value_or(count);
      met.insert(std::minmax(pairing.first, second));
      for (const int entrant : {pairing.first, second}) {
        ASSERT_LT(entrant, count);
        ASSERT_TRUE(busy.insert({pairing.round, entrant}).second);
      }
    }
    EXPECT_EQ(static_cast<int>(met.size()), count * (count - 1) / 2);
    EXPECT_EQ(met.size(), pairings.size());
    EXPECT_EQ(pairings.back().round, count % 2 == 0 ? count - 1 : count);
  }
}

TEST(RoundRobin, InSingleGamesTheSidesAreBalancedAndNeverThreeTimesRunning) {
  for (int count = 2; count <= 20; ++count) {
    std::map<int, std::string> sides;
    for (const Pairing& pairing : round_robin(count, true)) {
      sides[pairing.first] += 'A';
      sides[pairing.second.value_or(0)] += 'D';
    }
    for (const auto& [player, had] : sides) {
      EXPECT_THAT(had, testing::Not(testing::ContainsRegex("AAA|DDD")));
      EXPECT_LE(std::abs(2 * std::ranges::count(had, 'A') - std::ssize(had)), 1);
    }
  }
}

TEST(TieBreaks, EachSeparatesThoseWhomTheOnesBeforeItLeaveLevel) {
  using enum TieBreak;
  Sheet sheet = sheet_of(5, {.format = Format::Swiss, .is_match = false});
  // 0 and 1 have two points, and 2 and 3 have one.
  add_win(sheet, 0, 1, 30);
  add_win(sheet, 0, 4, 25);
  add_win(sheet, 1, 2, 10);
  add_win(sheet, 1, 3, 40);
  add_win(sheet, 2, 0);
  add_win(sheet, 3, 4, 50);
  EXPECT_THAT(ranks_by(sheet, {}), ElementsAre(1, 1, 3, 3, 5));
  EXPECT_THAT(ranks_by(sheet, {HeadToHead}), ElementsAre(1, 2, 3, 3, 5));
  EXPECT_THAT(ranks_by(sheet, {SonnebornBerger}), ElementsAre(1, 1, 3, 4, 5));
  EXPECT_THAT(ranks_by(sheet, {Buchholz}), ElementsAre(2, 1, 3, 4, 5));
  EXPECT_THAT(ranks_by(sheet, {QuickerWin}), ElementsAre(2, 1, 4, 3, 5));
  EXPECT_THAT(ranks_by(sheet, {HeadToHead, QuickerWin}), ElementsAre(1, 2, 4, 3, 5));
  EXPECT_THAT(ranks_by(sheet, {SonnebornBerger, QuickerWin}), ElementsAre(2, 1, 3, 4, 5));
}

TEST(TieBreaks, HeadToHeadNeedsAllOfThemToHaveMet) {
  Sheet sheet = sheet_of(4, {.format = Format::Swiss, .is_match = false});
  add_win(sheet, 0, 1);
  add_win(sheet, 1, 3);
  add_win(sheet, 2, 3);
  EXPECT_THAT(ranks_by(sheet, {TieBreak::HeadToHead}), ElementsAre(1, 1, 1, 4));
}

TEST(Outline, IsWhatComesToPassAndTheBestSeedWins) {
  for (const Format format : {Format::RoundRobin, Format::Groups, Format::Knockout}) {
    for (int players = 2; players <= 40; ++players) {
      Sheet sheet =
          sheet_of(players, {.format = format, .is_match = false, .group_size = 3 + players % 4});
      while (progress_of(sheet) != Progress::Over) {
        const Draw draw = fixed_draw(sheet);
        add_draw(sheet, draw);
        ASSERT_EQ(draw_of(sheet, sheet.draw_count() - 1), draw);
        for (Pairing& one : sheet.pairings) {
          if (one.second)
            one.slots[0].result = {Source::Entered,
                                   one.first < one.second ? Winner::Attackers : Winner::Defenders};
        }
      }
      const Outline outline = outline_of(sheet.plan, players);
      EXPECT_EQ(outline.rounds, sheet.last_round());
      EXPECT_EQ(outline.draws, sheet.draw_count());
      EXPECT_EQ(outline.games, std::ranges::count_if(sheet.pairings, [](const Pairing& one) {
                  return one.second.has_value();
                }));
      const Table table = standings(sheet);
      ASSERT_EQ(std::ssize(table), players);
      EXPECT_THAT((std::array{table[0].entrant, table[1].entrant, table[1].rank}),
                  ElementsAre(0, 1, 2));
      EXPECT_EQ(read_sheet(sheet_json(sheet)).value(), sheet);
    }
  }
}

TEST(SheetJson, RefusesNumbersThatLeadNowhere) {
  Sheet sheet = sheet_of(2, {.is_match = false});
  add_win(sheet, 0, 1);
  for (const auto& [path, value] : {std::pair("/draws/0/groups", "0 2"),
                                    {"/draws/0/groups", "0 0"},
                                    {"/draws/0/groups", ""},
                                    {"/draws/0/games/2", "id"},
                                    {"/draws/0/results/x/steps", "2"},
                                    {"/draws/0/reports/0", "x"}}) {
    Json json = sheet_json(sheet);
    json[Json::json_pointer(path)] = value;
    EXPECT_FALSE(read_sheet(json)) << path << value;
  }
}

}  // namespace
}  // namespace tafl::tournament
