#include "server/tournaments/redraw.hpp"

#include <algorithm>
#include <set>

#include "server/http/responses.hpp"
#include "server/tournaments/swiss/past.hpp"
#include "tournament/course.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using tournament::Draw;
using tournament::Format;
using tournament::Group;
using tournament::Pairing;
using tournament::Sheet;
using tournament::Slot;

bool has_result_or_report(const Pairing& pairing) {
  return pairing.has_report() ||
         std::ranges::any_of(pairing.slots, &tournament::GameResult::was_contested, &Slot::result);
}

std::set<int> players_in(const Draw& draw) {
  std::set<int> players;
  for (const Group& group : draw) players.insert(group.begin(), group.end());
  return players;
}

Sheet before_draw(Sheet sheet, int draw) {
  drop_draws_from(sheet, draw);
  return sheet;
}

void require_swiss_rules(const Sheet& sheet, const Pasts& pasts, const Group& group) {
  const auto name = [&](std::size_t place) { return sheet.entrants[group[place]].name; };
  if (group.size() == 1) {
    if (pasts.of(group[0]).had_bye) conflict(words::tournament::second_bye(name(0)));
    return;
  }
  if (pasts.of(group[0]).has_met[group[1]])
    conflict(words::tournament::met_already({.first = name(0), .second = name(1)}));
  for (const int place : {0, 1}) {
    if (!pasts.may_take(group[place], place == 0))
      conflict(words::tournament::third_time(name(place)));
  }
}

/// Empties the groups that the two are in, and returns the others who were in those.
Group break_up(Draw& draw, int first, int second) {
  Group left;
  for (Group& group : draw) {
    if (std::ranges::count(group, first) + std::ranges::count(group, second) == 0) continue;
    std::ranges::copy_if(std::exchange(group, {}), std::back_inserter(left),
                         [&](int entrant) { return entrant != first && entrant != second; });
  }
  return left;
}

}  // namespace

void redraw(Sheet& sheet, int draw, const Draw& fresh) {
  const std::vector<Pairing> old = sheet.pairings;
  drop_draws_from(sheet, draw);
  const std::size_t start = sheet.pairings.size();
  add_draw(sheet, fresh);
  for (std::size_t number = start; number < old.size(); ++number) {
    if (number < sheet.pairings.size() && sheet.pairings[number].is_same_meeting(old[number])) {
      sheet.pairings[number] = old[number];
    } else if (has_result_or_report(old[number])) {
      conflict(words::tournament::begun(old[number].round));
    }
  }
}

void follow_corrections(Sheet& sheet) {
  if (sheet.plan.format == Format::Swiss) return;
  for (int draw = 1; draw < sheet.draw_count(); ++draw) {
    const Draw made = draw_of(sheet, draw);
    Sheet then = before_draw(sheet, draw);
    // They can only have withdrawn since.
    for (const int entrant : players_in(made)) then.entrants[entrant].withdrawn = false;
    const Draw due = then.open_round() ? Draw{} : fixed_draw(then);
    const bool still_follows =
        sheet.plan.format == Format::Groups ? players_in(due) == players_in(made) : due == made;
    if (!still_follows) return redraw(sheet, draw, due);
  }
}

void pair_by_hand(Sheet& sheet, int first, int second) {
  if (sheet.plan.format != Format::Swiss) conflict(words::tournament::swiss_only());
  if (!sheet.has_started()) conflict(words::tournament::not_started());
  if (first == second) bad_request(words::lobby::own_offer());
  if (sheet.entrants[first].withdrawn || sheet.entrants[second].withdrawn)
    conflict(words::server::player_withdrawn());
  const int last = sheet.draw_count() - 1;
  const Pasts pasts(before_draw(sheet, last));
  Draw draw = draw_of(sheet, last);
  Group left = break_up(draw, first, second);
  Group bye;
  if (draw.back().size() == 1) std::swap(bye, draw.back());
  // Two who are left over keep their board even if they have withdrawn, so that no other moves.
  const auto has_left = [&](int entrant) { return sheet.entrants[entrant].withdrawn; };
  if (left.size() == 1 && has_left(left[0])) left.clear();
  if (left.size() == 1 && !bye.empty() && has_left(bye[0])) bye.clear();
  if (left.size() == 1 && !bye.empty()) left.push_back(std::exchange(bye, {})[0]);
  if (const auto sides = left.size() == 2 ? pasts.with_sides(left[0], left[1]) : std::nullopt)
    left.assign(sides->begin(), sides->end());

  // The other boards keep their numbers, and the bye stays last.
  for (const Group& group : {Group{first, second}, left, bye}) {
    if (group.empty()) continue;
    if (std::ranges::none_of(group, has_left)) require_swiss_rules(sheet, pasts, group);
    const auto free = group.size() == 2 ? std::ranges::find(draw, Group{}) : draw.end();
    *(free == draw.end() ? draw.emplace(free) : free) = group;
  }
  std::erase(draw, Group{});
  redraw(sheet, last, draw);
}

}  // namespace tafl::server
