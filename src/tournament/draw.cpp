#include "tournament/draw.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace tafl::tournament {

std::vector<Pairing> round_robin(int places, bool alternates_sides) {
  if (places == 1) return {{.round = 1}};
  // The circle method: one place is fixed, and the others turn about it by a step each round. With
  // an odd number the fixed place is empty.
  const int turning = places % 2 == 0 ? places - 1 : places;
  std::vector<Pairing> pairings;
  for (int round = 0; round < turning; ++round) {
    for (int step = 0; step <= turning / 2; ++step) {
      int first = (round + step) % turning;
      int second = step == 0 ? turning : (round + turning - step) % turning;
      if (second == places) continue;
      if (step == 0 && round % 2 == 1) std::swap(first, second);
      // Without this a player would attack for half the tournament, and then defend.
      if (alternates_sides && step > 0 && step % 2 == 0) std::swap(first, second);
      pairings.push_back({.round = round + 1, .first = first, .second = second});
    }
  }
  return pairings;
}

void add_draw(Sheet& sheet, const Draw& draw) {
  std::multimap<int, Pairing> by_round;
  for (int group = 0; group < std::ssize(draw); ++group) {
    for (Pairing pairing :
         round_robin(static_cast<int>(draw[group].size()), !sheet.plan.is_match)) {
      pairing.draw = sheet.draw_count();
      pairing.group = group;
      pairing.round += sheet.last_round();
      pairing.first = draw[group][pairing.first];
      if (pairing.second) pairing.second = draw[group][*pairing.second];
      for (int game = 0; !pairing.second && game < sheet.plan.games(); ++game)
        pairing.slots[game].result = {Source::Bye, win_for(pairing.side_of(pairing.first, game))};
      by_round.emplace(pairing.round, pairing);
    }
  }
  for (const auto& [round, pairing] : by_round) sheet.pairings.push_back(pairing);
}

Draw draw_of(const Sheet& sheet, int draw) {
  std::vector<std::vector<const Pairing*>> by_group;
  for (const Pairing& pairing : sheet.pairings_of(draw)) {
    if (pairing.group >= std::ssize(by_group)) by_group.resize(pairing.group + 1);
    by_group[pairing.group].push_back(&pairing);
  }
  Draw groups;
  for (const std::vector<const Pairing*>& pairings : by_group) {
    if (pairings.empty()) continue;
    int places = pairings.front()->second ? 2 : 1;
    while (places > 1 && places * (places - 1) / 2 < std::ssize(pairings)) ++places;
    const std::vector<Pairing> pattern = round_robin(places, !sheet.plan.is_match);
    Group& group = groups.emplace_back(places);
    for (std::size_t i = 0; i < std::min(pairings.size(), pattern.size()); ++i) {
      group[pattern[i].first] = pairings[i]->first;
      if (const auto place = pattern[i].second) group[*place] = pairings[i]->second.value_or(0);
    }
  }
  return groups;
}

void drop_draws_from(Sheet& sheet, int draw) {
  std::erase_if(sheet.pairings, [draw](const Pairing& pairing) { return pairing.draw >= draw; });
}

}  // namespace tafl::tournament
