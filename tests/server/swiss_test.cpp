#include "server/tournaments/swiss/swiss.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "server/tournaments/results.hpp"
#include "tournament/course.hpp"

namespace tafl::server {
namespace {

using tournament::Draw;
using tournament::Group;
using tournament::Sheet;

/// Keeps its own record of a tournament, and shares no code with what pairs it.
class Checker {
 public:
  explicit Checker(bool is_match) : is_match_(is_match) {}

  void check(const Draw& draw, const std::set<int>& due) {
    std::multiset<int> drawn;
    for (const Group& group : draw) drawn.insert(group.begin(), group.end());
    EXPECT_EQ(drawn, std::multiset<int>(due.begin(), due.end()));
    EXPECT_EQ(draw.size(), (due.size() + 1) / 2);
    Cost cost{};
    for (const Group& group : draw) {
      const std::optional<Cost> one = cost_of(group);
      ASSERT_TRUE(one) << "a second meeting, a second bye or a side three times running";
      cost = sum(cost, one.value_or(Cost{}));
    }
    ++rounds;
    lopsided_rounds += cost[0] > 0 ? 1 : 0;
    if (due.size() > kMostToTryAll) return;
    ++rounds_tried_in_full;
    rounds_short_of_best += cheapest({due.begin(), due.end()}) == cost ? 0 : 1;
  }

  [[nodiscard]] bool can_pair(const std::set<int>& due) {
    return cheapest({due.begin(), due.end()}).has_value();
  }

  void note(const Group& group, int first_half_points) {
    half_points_[group[0]] += first_half_points;
    met_.insert({group.front(), group.back()});
    if (group.size() == 1) return;
    half_points_[group[1]] += 2 - first_half_points;
    sides_[group[0]] += 'A';
    sides_[group[1]] += 'D';
  }

  static constexpr std::size_t kMostToTryAll = 8;
  int rounds = 0;
  int lopsided_rounds = 0;
  int rounds_tried_in_full = 0;
  int rounds_short_of_best = 0;

 private:
  /// Those with one side three times more than the other, the bye's points, and the squared gaps.
  using Cost = std::array<int, 3>;

  static Cost sum(const Cost& a, const Cost& b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }

  std::optional<Cost> cost_of(const Group& group) {
    if (met_.contains({group.front(), group.back()}) ||
        met_.contains({group.back(), group.front()}))
      return std::nullopt;
    if (group.size() == 1) return Cost{0, half_points_[group[0]], 0};
    const int gap = half_points_[group[0]] - half_points_[group[1]];
    Cost cost{0, 0, gap * gap};
    for (int place = 0; !is_match_ && place < 2; ++place) {
      const char side = "AD"[place];
      const std::string sides = sides_[group[place]] + side;
      if (sides.ends_with(std::string(3, side))) return std::nullopt;
      if (2 * std::ranges::count(sides, side) - std::ssize(sides) > 2) ++cost[0];
    }
    return cost;
  }

  std::optional<Cost> cheapest(const std::vector<int>& players) {
    if (players.empty()) return Cost{};
    std::vector<Group> choices;
    if (players.size() % 2 == 1) choices.push_back({players[0]});
    for (std::size_t i = 1; i < players.size(); ++i)
      choices.insert(choices.end(), {{players[0], players[i]}, {players[i], players[0]}});
    std::optional<Cost> best;
    std::map<int, std::optional<Cost>> of_rest;
    for (const Group& group : choices) {
      const std::optional<Cost> own = cost_of(group);
      if (!own) continue;
      const int other = group.front() + group.back() - players[0];
      std::vector<int> rest(players.begin() + 1, players.end());
      std::erase(rest, other);
      if (!of_rest.contains(other)) of_rest[other] = cheapest(rest);
      if (const auto others = of_rest[other]; others && (!best || sum(*own, *others) < *best))
        best = sum(*own, *others);
    }
    return best;
  }

  bool is_match_;
  std::set<std::pair<int, int>> met_;  // A bye is a meeting with oneself.
  std::map<int, std::string> sides_;
  std::map<int, int> half_points_;
};

/// With `churn`, players come late, take rounds off and leave. Returns its checker.
Checker play_swiss(unsigned seed, int players, int rounds, bool is_match, bool churn) {
  SCOPED_TRACE(fmt::format("seed {}, {} players, {} rounds", seed, players, rounds));
  std::mt19937 random(seed);
  Sheet sheet{{.format = tournament::Format::Swiss, .is_match = is_match, .rounds = rounds}};
  sheet.entrants.resize(players);
  for (tournament::Entrant& entrant : sheet.entrants) entrant.rating = 1000 + random() % 1000;
  Checker checker(is_match);
  for (int round = 1; round <= rounds; ++round) {
    if (churn && random() % 3 == 0) sheet.entrants.emplace_back();
    if (churn && random() % 3 == 0) sheet.entrants[random() % players].withdrawn = true;
    if (churn && random() % 3 == 0) sheet.entrants[random() % players].rounds_off |= 1U << round;
    std::set<int> due;
    for (int number = 0; number < std::ssize(sheet.entrants); ++number) {
      if (!sheet.entrants[number].withdrawn && !sheet.entrants[number].has_off(round))
        due.insert(number);
    }
    const Draw draw = swiss_draw(sheet);
    if (draw.empty()) {
      EXPECT_TRUE(due.size() < 2 || !checker.can_pair(due));
      break;
    }
    checker.check(draw, due);
    add_draw(sheet, draw);
    for (std::size_t board = 0; board < draw.size(); ++board) {
      const int half_points = draw[board].size() == 1 ? 2 : static_cast<int>(random() % 3);
      checker.note(draw[board], half_points);
      if (draw[board].size() == 1) continue;
      constexpr std::array kWinners{Winner::Defenders, Winner::Draw, Winner::Attackers};
      Verdicts verdicts{Verdict{kWinners[half_points]}};
      if (is_match) verdicts[1] = Verdict{kWinners[2 - half_points]};
      enter_results(sheet, static_cast<int>(sheet.pairings.size() - draw.size() + board), verdicts,
                    {});
    }
  }
  return checker;
}

TEST(Swiss, AThousandTournamentsSatisfyTheChecker) {
#ifdef TAFL_SANITIZED
  constexpr unsigned kTournaments = 60;
#else
  constexpr unsigned kTournaments = 1000;
#endif
  Checker all(false);
  for (unsigned seed = 0; seed < kTournaments; ++seed) {
    const int players = 4 + static_cast<int>(seed % 2 == 0 ? seed / 2 % 7 : seed / 2 % 57);
    const Checker one =
        play_swiss(seed, players, std::min(3 + static_cast<int>(seed % 7), players / 2 + 1),
                   seed % 5 == 0, seed % 3 > 0);
    all.rounds += one.rounds;
    all.lopsided_rounds += one.lopsided_rounds;
    all.rounds_tried_in_full += one.rounds_tried_in_full;
    all.rounds_short_of_best += one.rounds_short_of_best;
  }
  RecordProperty("figures", fmt::format("{} rounds, {} lopsided, {} of {} short of the best",
                                        all.rounds, all.lopsided_rounds, all.rounds_short_of_best,
                                        all.rounds_tried_in_full));
  EXPECT_EQ(all.lopsided_rounds, 0);
  // A small field may pass over the best round, if no later one could be paired after it.
  EXPECT_LE(all.rounds_short_of_best, all.rounds_tried_in_full / 100);
}

TEST(Swiss, WithNoRoundToComeItIsTheBestThereIs) {
  for (unsigned seed = 0; seed < 50; ++seed)
    EXPECT_EQ(play_swiss(seed, 7 + static_cast<int>(seed % 2), 3, true, false).rounds_short_of_best,
              0);
}

TEST(Swiss, ASmallFieldIsNotPairedIntoACorner) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    const int players = 4 + static_cast<int>(seed % 7);
    const int rounds = players - 1 + players % 2;
    EXPECT_EQ(play_swiss(seed, players, rounds, seed % 2 == 0, false).rounds, rounds);
  }
}

TEST(Swiss, TheUpperHalfMeetsTheLowerInTheFirstRound) {
  Sheet sheet{{.format = tournament::Format::Swiss, .is_match = false}};
  for (const int rating : {1000, 1600, 1500, 1400, 1300, 1200, 1100})
    sheet.entrants.push_back({.rating = rating});
  EXPECT_EQ(swiss_draw(sheet), (Draw{{1, 4}, {5, 2}, {3, 6}, {0}}));
}

}  // namespace
}  // namespace tafl::server
