#include "study/report/player_report.hpp"

#include <algorithm>
#include <map>

#include "rules/rules_key.hpp"
#include "rules/symmetry.hpp"

namespace tafl {
namespace {

constexpr int kMostStretches = 8;
constexpr int kShortestStretch = 5;
constexpr int kOpeningsOfASide = 5;

std::vector<PlayerReport::Stretch> trend_of(const std::vector<ReportedGame>& games) {
  std::multimap<std::string_view, const ReportedGame*> by_day;
  for (const ReportedGame& game : games) {
    if (game.winner != Winner::None) by_day.emplace(game.day, &game);
  }
  const std::ptrdiff_t count = std::ssize(by_day);
  if (count == 0) return {};
  std::vector<PlayerReport::Stretch> trend(
      std::clamp<std::ptrdiff_t>(count / kShortestStretch, 1, kMostStretches));
  std::ptrdiff_t number = 0;
  for (const auto& [day, game] : by_day) {
    PlayerReport::Stretch& stretch = trend[number++ * std::ssize(trend) / count];
    if (stretch.score.games() == 0) stretch.first_day = day;
    stretch.last_day = day;
    stretch.score.add(*game);
  }
  return trend;
}

/// Games that play alike from one start, with the symmetries of that start.
struct Start {
  std::shared_ptr<const Rules> rules;
  RulesKey key;
  std::vector<Symmetry> symmetries;
  std::map<Move, PlayerScore> first_moves;

  explicit Start(const std::shared_ptr<const Rules>& own)
      : rules(own), key(own->set()), symmetries(symmetries_of(own->set())) {
    const Setup& start = own->set().start;
    std::erase_if(symmetries, [&](Symmetry symmetry) { return symmetry(start) != start; });
  }

  void add(Move move, const ReportedGame& game) {
    Move least = move;
    for (const Symmetry symmetry : symmetries) least = std::min(least, symmetry(move));
    first_moves[least].add(game);
  }
};

void add_openings(const std::vector<ReportedGame>& games, Side side,
                  std::vector<PlayerReport::Opening>& openings) {
  std::vector<Start> starts;
  for (const ReportedGame& game : games) {
    if (game.side != side || !game.first_move) continue;
    auto start = std::ranges::find(starts, game.rules, &Start::rules);
    if (start == starts.end()) {
      const RulesKey key(game.rules->set());
      start = std::ranges::find_if(starts,
                                   [&](const Start& known) { return known.key.is_game_of(key); });
    }
    (start == starts.end() ? starts.emplace_back(game.rules) : *start).add(*game.first_move, game);
  }
  std::multimap<int, PlayerReport::Opening, std::greater<>> by_use;
  for (const Start& start : starts) {
    for (const auto& [move, score] : start.first_moves)
      by_use.insert({score.games() + score.unfinished, {start.rules, side, move, score}});
  }
  int left = kOpeningsOfASide;
  for (auto next = by_use.begin(); next != by_use.end() && left > 0; ++next, --left)
    openings.push_back(next->second);
}

std::vector<PlayerReport::Weakness> weaknesses_of(const std::vector<ReportedGame>& games) {
  std::map<std::optional<Topic>, std::array<int, 2>> counts;
  for (const ReportedGame& game : games) {
    if (!game.errors) continue;
    for (const std::optional<Topic> topic : *game.errors) ++counts[topic][index_of(game.side)];
  }
  std::vector<PlayerReport::Weakness> weaknesses;
  weaknesses.reserve(counts.size());
  for (const auto& [topic, by_side] : counts) weaknesses.push_back({topic, by_side});
  std::ranges::sort(weaknesses, {}, [](const PlayerReport::Weakness& weakness) {
    return std::tuple(!weakness.topic, -weakness.count(), weakness.topic);
  });
  return weaknesses;
}

}  // namespace

std::optional<Move> first_move_of(const Game& game, Side side) {
  const auto first = std::ranges::find(game.moves(), side, &PlayedMove::mover);
  return first == game.moves().end() ? std::nullopt : std::optional(first->move);
}

std::vector<std::optional<Topic>> errors_of(const Review& review, Side side) {
  std::vector<std::optional<Topic>> errors;
  for (const ReviewedMove& move : review.moves()) {
    if (move.mover == side && move.judgement >= Judgement::Mistake)
      errors.push_back(move.reason ? std::optional(move.reason->topic) : std::nullopt);
  }
  return errors;
}

void PlayerScore::add(const ReportedGame& game) {
  if (game.winner == Winner::None) {
    ++unfinished;
  } else if (game.winner == Winner::Draw) {
    ++draws;
  } else {
    ++(game.winner == win_for(game.side) ? wins : losses);
  }
}

std::optional<double> PlayerScore::share() const {
  if (games() == 0) return std::nullopt;
  return (wins + draws / 2.0) / games();
}

PlayerReport report_on(const std::vector<ReportedGame>& games) {
  PlayerReport report{.trend = trend_of(games), .weaknesses = weaknesses_of(games)};
  for (const ReportedGame& game : games) {
    report.by_side[index_of(game.side)].add(game);
    report.reviewed += game.errors ? 1 : 0;
  }
  for (const Side side : kSides) add_openings(games, side, report.openings);
  return report;
}

}  // namespace tafl
