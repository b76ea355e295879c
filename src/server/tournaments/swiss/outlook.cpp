#include "server/tournaments/swiss/outlook.hpp"

#include <algorithm>

namespace tafl::server {

namespace {

using tournament::Draw;
using tournament::Group;

constexpr int kMostSteps = 20'000;

class WaySearch {
 public:
  WaySearch(Pasts pasts, const std::vector<int>& later, int rounds)
      : pasts_(std::move(pasts)), later_(later), draws_(rounds) {}

  bool pair_off(const std::vector<int>& unpaired, std::size_t round) {
    if (unpaired.empty()) return round + 1 == draws_.size() || pair_off(later_, round + 1);
    if (++steps_ > kMostSteps) return false;
    return std::ranges::any_of(fewest_choices(unpaired), [&](const Group& group) {
      return try_with(group, unpaired, round);
    });
  }

  [[nodiscard]] const Draw& first_round() const { return draws_.front(); }

 private:
  [[nodiscard]] bool fits(int attacker, int defender) const {
    return attacker != defender && !pasts_.of(attacker).has_met[defender] &&
           pasts_.may_take(attacker, true) && pasts_.may_take(defender, false) &&
           !pasts_.is_lopsided(attacker, true) && !pasts_.is_lopsided(defender, false);
  }

  /// The ways to place whoever has the fewest, so that a dead end shows early.
  [[nodiscard]] std::vector<Group> fewest_choices(const std::vector<int>& unpaired) const {
    std::optional<std::vector<Group>> fewest;
    for (const int player : unpaired) {
      std::vector<Group> choices;
      for (const bool is_due : {true, false}) {
        const bool attacks =
            (pasts_.dislike(player, true) <= pasts_.dislike(player, false)) == is_due;
        for (const int other : unpaired) {
          if (attacks ? fits(player, other) : fits(other, player))
            choices.push_back(attacks ? Group{player, other} : Group{other, player});
        }
      }
      if (unpaired.size() % 2 == 1 && !pasts_.of(player).had_bye) choices.push_back({player});
      if (!fewest || choices.size() < fewest->size()) fewest = std::move(choices);
    }
    return fewest.value_or(std::vector<Group>{});
  }

  bool try_with(const Group& group, std::vector<int> unpaired, std::size_t round) {
    const std::array before{pasts_.of(group.front()), pasts_.of(group.back())};
    for (const int player : group) std::erase(unpaired, player);
    pasts_.add(group);
    draws_[round].push_back(group);
    if (pair_off(unpaired, round)) return true;
    draws_[round].pop_back();
    pasts_.of(group.front()) = before[0];
    pasts_.of(group.back()) = before[1];
    return false;
  }

  Pasts pasts_;
  const std::vector<int>& later_;
  std::vector<Draw> draws_;
  int steps_ = 0;
};

}  // namespace

std::optional<Draw> find_way_through(const Pasts& pasts, const std::vector<int>& first,
                                     const std::vector<int>& later, int rounds) {
  WaySearch search(pasts, later, rounds);
  if (!search.pair_off(first, 0)) return std::nullopt;
  return search.first_round();
}

}  // namespace tafl::server
