#include "tournament/course.hpp"

#include <algorithm>
#include <bit>

#include "tournament/groups.hpp"
#include "tournament/knockout.hpp"

namespace tafl::tournament {

namespace {

constexpr int kFewestUsualRounds = 3;

int rounds_for_all_to_meet(int players) {
  return players % 2 == 0 ? players - 1 : players;
}

int rounds_to_halve_to_one(int players) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(players, 1) - 1)));
}

int rounds_of(const Plan& plan, int at_start, int in_all) {
  const int usual = std::max(rounds_to_halve_to_one(at_start), kFewestUsualRounds);
  return std::min(plan.rounds > 0 ? plan.rounds : usual, rounds_for_all_to_meet(in_all));
}

void add_stage(Outline& outline, const std::vector<int>& sizes) {
  ++outline.draws;
  outline.rounds += rounds_for_all_to_meet(sizes.front());
  for (const int size : sizes) outline.games += size * (size - 1) / 2;
}

Outline outline_of_groups(const Plan& plan, int players) {
  Outline outline;
  for (;;) {
    const std::vector<int> sizes = group_sizes(players, plan);
    add_stage(outline, sizes);
    if (sizes.size() == 1) return outline;
    players = 0;
    for (const int size : sizes) players += places_going_on(size, plan);
  }
}

}  // namespace

Progress progress_of(const Sheet& sheet) {
  if (!sheet.has_started()) return Progress::Entering;
  if (sheet.open_round()) return Progress::RoundOpen;
  const bool has_more = sheet.plan.format == Format::Swiss
                            ? sheet.last_round() < swiss_rounds(sheet) && sheet.present().size() > 1
                            : !fixed_draw(sheet).empty();
  return has_more ? Progress::RoundDue : Progress::Over;
}

int swiss_rounds(const Sheet& sheet) {
  const int in_all = static_cast<int>(sheet.field().size());
  int at_start = sheet.has_started() ? 0 : in_all;
  for (const Pairing& pairing : sheet.pairings_of(0)) at_start += pairing.second ? 2 : 1;
  return std::max(rounds_of(sheet.plan, at_start, in_all), sheet.last_round());
}

Draw fixed_draw(const Sheet& sheet) {
  if (sheet.plan.format == Format::Groups) return next_groups(sheet);
  if (sheet.plan.format == Format::Knockout) return Bracket(sheet).next_round();
  return sheet.has_started() ? Draw{} : Draw{sheet.present()};
}

Table standings(const Sheet& sheet) {
  if (sheet.has_started() && sheet.plan.format == Format::Groups) return overall_table(sheet);
  if (sheet.plan.format == Format::Knockout) return Bracket(sheet).table();
  return table_of(sheet.field(), sheet.pairings, sheet.plan);
}

Outline outline_of(const Plan& plan, int players) {
  Outline outline;
  if (players < 2) return outline;
  switch (plan.format) {
    case Format::RoundRobin: add_stage(outline, {players}); break;
    case Format::Groups: outline = outline_of_groups(plan, players); break;
    case Format::Swiss:
      outline.rounds = outline.draws = rounds_of(plan, players, players);
      outline.games = outline.rounds * (players / 2);
      break;
    case Format::Knockout:
      outline.rounds = outline.draws = rounds_to_halve_to_one(players);
      outline.games = players - 1;
      break;
  }
  outline.games *= plan.games();
  return outline;
}

}  // namespace tafl::tournament
