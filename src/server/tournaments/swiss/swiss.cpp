#include "server/tournaments/swiss/swiss.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "server/tournaments/swiss/matching.hpp"
#include "server/tournaments/swiss/outlook.hpp"
#include "tournament/course.hpp"

namespace tafl::server {

namespace {

using tournament::Draw;
using tournament::Group;

// What a round should avoid, the worst first. Below these, the upper half of a score group meets
// the lower half in order, at a cost of 1 for each place astray.
constexpr std::int64_t kLopsidedSides = 1'000'000'000'000;
constexpr std::int64_t kByeHalfPoint = 10'000'000'000;  // For each that its holder has.
constexpr std::int64_t kScoreGap = 1'000'000;           // Times its square, in half points.
constexpr std::int64_t kByeMissedRound = 20'000;        // So that a latecomer plays.
constexpr std::int64_t kDislikedSide = 2'000;

class SwissRound {
 public:
  explicit SwissRound(const tournament::Sheet& sheet)
      : pasts_(sheet), round_(sheet.last_round() + 1) {
    const std::vector<int> seeded = sheet.by_rating();
    for (int half_points = 2 * sheet.last_round(); half_points >= 0; --half_points) {
      std::ranges::copy_if(seeded, std::back_inserter(order_), [&](int entrant) {
        return pasts_.of(entrant).half_points == half_points &&
               !sheet.entrants[entrant].has_off(round_);
      });
    }
    for (int upper = 0; upper < size(); ++upper) link_with_lower(upper);
  }

  [[nodiscard]] int size() const { return static_cast<int>(order_.size()); }

  /// The cheapest, if need be without one of its pairs.
  [[nodiscard]] Draw best(const Group& barred = {}) const {
    std::vector<Link> links = links_;
    std::erase_if(links, [&](const Link& link) {
      return !barred.empty() && group_of(link.one, link.other) == barred;
    });
    const std::vector<int> mates = cheapest_matching(size() + size() % 2, links);
    Draw draw;
    for (int place = 0; place < std::ssize(mates); ++place) {
      if (place < mates[place]) draw.push_back(group_of(place, mates[place]));
    }
    return in_order(draw);
  }

  /// The best, or one nearly as good, after which the other rounds can still be paired.
  [[nodiscard]] Draw best_that_lasts(const std::vector<int>& later, int rounds_after) const {
    const auto lasts = [&](const Draw& draw) {
      Pasts after = pasts_;
      for (const Group& group : draw) after.add(group);
      return !draw.empty() && find_way_through(after, later, later, rounds_after);
    };
    Draw first_choice = best();
    if (first_choice.empty() || lasts(first_choice)) return first_choice;
    for (const Group& barred : std::views::reverse(first_choice)) {
      if (Draw other = best(barred); lasts(other)) return other;
    }
    return in_order(
        find_way_through(pasts_, order_, later, rounds_after + 1).value_or(first_choice));
  }

 private:
  [[nodiscard]] const Past& past_at(int place) const { return pasts_.of(order_[place]); }

  /// The place after the last stands for the bye. Empty if the two may not meet.
  [[nodiscard]] Group group_of(int upper, int lower) const {
    if (lower == size()) return past_at(upper).had_bye ? Group{} : Group{order_[upper]};
    if (past_at(upper).has_met[order_[lower]]) return {};
    if (upper % 2 == 1) std::swap(upper, lower);
    const auto sides = pasts_.with_sides(order_[upper], order_[lower]);
    return sides ? Group(sides->begin(), sides->end()) : Group{};
  }

  void link_with_lower(int upper) {
    const Past& past = past_at(upper);
    const auto is_level = [&](int entrant) {
      return pasts_.of(entrant).half_points == past.half_points;
    };
    const auto half_of_level = std::ranges::count_if(order_, is_level) / 2;
    for (int lower = upper + 1; lower < size(); ++lower) {
      const Group pair = group_of(upper, lower);
      if (pair.empty()) continue;
      const std::int64_t gap = past.half_points - past_at(lower).half_points;
      std::int64_t cost =
          kScoreGap * gap * gap + std::abs(lower - upper - (gap == 0 ? half_of_level : 0));
      for (const bool attacks : {true, false}) {
        const int entrant = pair[attacks ? 0 : 1];
        cost += kDislikedSide * pasts_.dislike(entrant, attacks) +
                (pasts_.is_lopsided(entrant, attacks) ? kLopsidedSides : 0);
      }
      links_.push_back({upper, lower, cost});
    }
    if (size() % 2 == 0 || past.had_bye) return;
    const int missed = round_ - 1 - past.rounds_played;
    links_.push_back(
        {upper, size(),
         kByeHalfPoint * past.half_points + kByeMissedRound * missed + size() - upper});
  }

  [[nodiscard]] Draw in_order(Draw draw) const {
    std::ranges::sort(draw, {}, [this](const Group& group) {
      return std::pair(group.size() == 1,
                       std::ranges::find_first_of(order_, group) - order_.begin());
    });
    return draw;
  }

  Pasts pasts_;
  int round_;
  std::vector<int> order_;  // The players of this round, by points and then by rating.
  std::vector<Link> links_;
};

}  // namespace

Draw swiss_draw(const tournament::Sheet& sheet) {
  const SwissRound round(sheet);
  if (round.size() < 2) return {};
  const std::vector<int> present = sheet.present();
  const int rounds_after = swiss_rounds(sheet) - sheet.last_round() - 1;
  if (rounds_after <= 0 || present.size() > kLargestFieldToPlanFor) return round.best();
  return round.best_that_lasts(present, rounds_after);
}

}  // namespace tafl::server
