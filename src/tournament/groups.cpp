#include "tournament/groups.hpp"

#include <algorithm>
#include <tuple>

namespace tafl::tournament {

namespace {

struct Qualifier {
  int entrant;
  int former_group;
};

/// Deals the players, strongest first, to and fro across the groups. As far as that leaves a
/// choice, it parts those who have just been in one group.
Draw deal(const std::vector<Qualifier>& players, const Plan& plan) {
  const int count = static_cast<int>(group_sizes(static_cast<int>(players.size()), plan).size());
  Draw groups(count);
  std::vector<std::vector<int>> origins(count);
  for (const Qualifier& player : players) {
    const auto reluctance = [&](int group) {
      const std::size_t size = groups[group].size();
      return std::tuple(size, std::ranges::count(origins[group], player.former_group),
                        size % 2 == 0 ? group : -group);
    };
    int best = 0;
    for (int group = 1; group < count; ++group) {
      if (reluctance(group) < reluctance(best)) best = group;
    }
    groups[best].push_back(player.entrant);
    origins[best].push_back(player.former_group);
  }
  return groups;
}

/// The winners, then the seconds and so on. Whoever has withdrawn leaves his place to the next.
std::vector<Qualifier> qualifiers(const Sheet& sheet) {
  std::vector<Table> tables = group_tables(sheet, sheet.draw_count() - 1);
  if (tables.size() == 1) return {};
  for (Table& table : tables) {
    const std::size_t places = places_going_on(static_cast<int>(table.size()), sheet.plan);
    std::erase_if(table,
                  [&](const Standing& one) { return sheet.entrants[one.entrant].withdrawn; });
    table.resize(std::min(table.size(), places));
  }
  std::vector<Qualifier> all;
  for (int place = 0; place < sheet.plan.advancing; ++place) {
    for (int group = 0; group < std::ssize(tables); ++group) {
      if (place < std::ssize(tables[group])) all.push_back({tables[group][place].entrant, group});
    }
  }
  return all;
}

}  // namespace

std::vector<int> group_sizes(int players, const Plan& plan) {
  const int count = (players + plan.group_size - 1) / plan.group_size;
  std::vector<int> sizes(count);
  for (int player = 0; player < players; ++player) ++sizes[player % count];
  return sizes;
}

int places_going_on(int group_size, const Plan& plan) {
  return std::min(plan.advancing, group_size - 1);
}

std::vector<Table> group_tables(const Sheet& sheet, int draw) {
  std::vector<Table> tables;
  for (const Group& group : draw_of(sheet, draw))
    tables.push_back(table_of(group, sheet.pairings_of(draw), sheet.plan));
  return tables;
}

Draw next_groups(const Sheet& sheet) {
  std::vector<Qualifier> players;
  if (sheet.has_started()) {
    players = qualifiers(sheet);
  } else {
    for (const int entrant : sheet.by_rating()) players.push_back({entrant, 0});
  }
  return players.size() < 2 ? Draw{} : deal(players, sheet.plan);
}

Table overall_table(const Sheet& sheet) {
  Table overall;
  std::vector<int> merit(sheet.entrants.size());
  for (int draw = sheet.draw_count() - 1; draw >= 0; --draw) {
    for (const Table& table : group_tables(sheet, draw)) {
      for (const Standing& standing : table) {
        if (merit[standing.entrant] > 0) continue;
        merit[standing.entrant] = (draw + 1) * (kLargestGroup + 1) - standing.rank;
        overall.push_back(standing);
      }
    }
  }
  if (!sheet.open_round()) {
    for (const Qualifier& one : qualifiers(sheet)) merit[one.entrant] += kLargestGroup + 1;
  }
  rank_by(overall, merit);
  return overall;
}

}  // namespace tafl::tournament
