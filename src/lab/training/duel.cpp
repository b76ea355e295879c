#include "lab/training/duel.hpp"

#include <fmt/core.h>

#include "engine/parallel.hpp"
#include "lab/match/statistics.hpp"
#include "search/varied_opening.hpp"

namespace tafl {
namespace {

constexpr std::size_t kDuelTableMegabytes = 4;
constexpr int kDuelOpeningPlies = 4;

class DuelTable {
 public:
  DuelTable(RuleDraw draw_rules, const Duelist& first, const Duelist& second, std::uint64_t seed)
      : draw_rules_(std::move(draw_rules)),
        searchers_{Searcher(first.nets, kDuelTableMegabytes),
                   Searcher(second.nets, kDuelTableMegabytes)},
        limits_{first.limits, second.limits},
        seed_(seed) {}

  /// The first duelist's points as each side.
  std::array<double, 2> operator()(std::int64_t pair) {
    Random random = Random::for_part(seed_, pair);
    RuleSet rules = draw_rules_(random);
    if (rules.move_limit == kNoMoveLimit) rules.move_limit = kUnattendedMoveLimit;
    searchers_[1].forget();
    const Game opening = level_opening(Game::start(std::move(rules)).value(), kDuelOpeningPlies,
                                       random, searchers_[1]);
    std::array<double, 2> points{};
    for (const Side side : kSides) {
      for (Searcher& searcher : searchers_) searcher.forget();
      for (SearchLimits& limits : limits_) limits.handicap.seed = random.next();
      Game game = opening;
      while (!game.is_over()) {
        const int mover = game.turn() == side ? 0 : 1;
        game.play(searchers_[mover].search(game, limits_[mover]).best_move());
      }
      points[index_of(side)] = game.outcome().score_of(side);
    }
    return points;
  }

 private:
  RuleDraw draw_rules_;
  std::array<Searcher, 2> searchers_;
  std::array<SearchLimits, 2> limits_;
  std::uint64_t seed_;
};

}  // namespace

std::string DuelResult::text() const {
  return fmt::format(
      "{:.1f}% [{:.1f}, {:.1f}] over {} games ({:.1f}% as attackers, {:.1f}% as defenders)",
      100 * score, 100 * low, 100 * high, games, 100 * score_by_side[0], 100 * score_by_side[1]);
}

DuelResult play_duel(const RuleSet& rules, const Duelist& first, const Duelist& second, int pairs,
                     std::uint64_t seed, int threads) {
  return play_duel([&](Random& /*random*/) { return rules; }, first, second, pairs, seed, threads);
}

DuelResult play_duel(const RuleDraw& draw_rules, const Duelist& first, const Duelist& second,
                     int pairs, std::uint64_t seed, int threads) {
  DuelResult result{.games = 2 * pairs};
  PairCounts counts{};
  run_in_order(
      0, pairs, threads, [&] { return DuelTable(draw_rules, first, second, seed); },
      [&](std::int64_t, const std::array<double, 2>& points) {
        count_result(counts, (points[0] + points[1]) / 2);
        for (const int side : {0, 1}) result.score_by_side[side] += points[side] / pairs;
        return true;
      });
  const ScoreEstimate estimate = estimate_score(counts);
  result.score = estimate.score;
  result.low = estimate.low;
  result.high = estimate.high;
  return result;
}

}  // namespace tafl
