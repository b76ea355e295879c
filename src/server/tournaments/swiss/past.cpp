#include "server/tournaments/swiss/past.hpp"

#include <cstdlib>

namespace tafl::server {

namespace {

constexpr int kMostOfOneSide = 2;

int step_of(bool attacks) {
  return attacks ? 1 : -1;
}

}  // namespace

Pasts::Pasts(const tournament::Sheet& sheet)
    : pasts_(sheet.entrants.size(), {.has_met = std::vector<bool>(sheet.entrants.size())}),
      is_match_(sheet.plan.is_match) {
  for (const tournament::Pairing& pairing : sheet.pairings) {
    tournament::Group group{pairing.first};
    if (pairing.second) group.push_back(*pairing.second);
    add(group);
    const auto points = points_of(pairing, sheet.plan).value_or(std::array{0.0, 0.0});
    for (std::size_t i = 0; i < group.size(); ++i)
      of(group[i]).half_points += static_cast<int>(2 * points[i]);
  }
}

bool Pasts::may_take(int entrant, bool attacks) const {
  return is_match_ || of(entrant).run * step_of(attacks) < kMostOfOneSide;
}

bool Pasts::is_lopsided(int entrant, bool attacks) const {
  return !is_match_ && of(entrant).surplus * step_of(attacks) >= kMostOfOneSide;
}

int Pasts::dislike(int entrant, bool attacks) const {
  const int step = step_of(attacks);
  return (of(entrant).surplus * step > 0 ? 2 : 0) + (of(entrant).run * step > 0 ? 1 : 0);
}

std::optional<std::array<int, 2>> Pasts::with_sides(int one, int other) const {
  const auto objections = [this](int attacker, int defender) {
    return std::array{int{!may_take(attacker, true) || !may_take(defender, false)},
                      int{is_lopsided(attacker, true)} + int{is_lopsided(defender, false)},
                      dislike(attacker, true) + dislike(defender, false)};
  };
  if (objections(other, one) < objections(one, other)) std::swap(one, other);
  if (objections(one, other)[0] > 0) return std::nullopt;
  return std::array{one, other};
}

void Pasts::add(const tournament::Group& group) {
  if (group.size() == 1) {
    of(group[0]).had_bye = true;
    return;
  }
  for (const bool attacks : {true, false}) {
    Past& past = of(group[attacks ? 0 : 1]);
    const int step = step_of(attacks);
    past.has_met[group[attacks ? 1 : 0]] = true;
    ++past.rounds_played;
    past.surplus += step;
    past.run = past.run * step > 0 ? past.run + step : step;
  }
}

}  // namespace tafl::server
