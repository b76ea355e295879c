#include "tournament/table.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace tafl::tournament {

namespace {

/// A settled pairing, as one of its players sees it.
struct Meeting {
  int opponent;
  double points;
};

/// By entrant.
using Meetings = std::vector<std::vector<Meeting>>;

void count_wins(Standing& standing, const Pairing& pairing) {
  for (int game = 0; game < Match::kGames; ++game) {
    const GameResult& result = pairing.slots[game].result;
    if (result.source == Source::Bye ||
        result.winner != win_for(pairing.side_of(standing.entrant, game)))
      continue;
    ++standing.game_wins;
    if (result.was_contested() && result.moves > 0)
      standing.quickest_win = std::min(standing.quickest_win.value_or(result.moves), result.moves);
  }
}

void set_head_to_head(std::span<Standing> level, const Meetings& meetings) {
  std::vector<double> scores;
  for (const Standing& standing : level) {
    std::size_t met = 0;
    double& score = scores.emplace_back();
    for (const Meeting& meeting : meetings[standing.entrant]) {
      if (std::ranges::find(level, meeting.opponent, &Standing::entrant) == level.end()) continue;
      ++met;
      score += meeting.points;
    }
    if (met + 1 < level.size()) return;
  }
  for (std::size_t i = 0; i < level.size(); ++i) level[i].head_to_head = scores[i];
}

/// More is better. No tie-break stands for the points.
double worth(const Standing& standing, std::optional<TieBreak> by) {
  if (!by) return standing.points;
  const std::optional<double> figure = standing.figure(*by);
  if (!figure) return std::numeric_limits<double>::lowest();
  return by == TieBreak::QuickerWin ? -*figure : *figure;
}

/// The greatest first, and the equal in the order that they have.
void sort_by(std::span<Standing> lines, auto merit) {
  std::multimap<double, Standing, std::greater<>> sorted;
  for (const Standing& line : lines) sorted.emplace(merit(line), line);
  std::ranges::transform(sorted, lines.begin(), [](const auto& one) { return one.second; });
}

/// Tells apart, by one measure, those who share a rank so far.
void separate(Table& table, std::optional<TieBreak> by, const Meetings& meetings) {
  for (auto start = table.begin(); start != table.end();) {
    const auto end = std::ranges::upper_bound(start, table.end(), start->rank, {}, &Standing::rank);
    const std::span<Standing> level(start, end);
    if (by == TieBreak::HeadToHead && level.size() > 1) set_head_to_head(level, meetings);
    const int rank = start->rank;
    sort_by(level, [by](const Standing& one) { return worth(one, by); });
    for (int i = 1; i < std::ssize(level); ++i)
      level[i].rank = worth(level[i], by) == worth(level[i - 1], by) ? level[i - 1].rank : rank + i;
    start = end;
  }
}

}  // namespace

std::optional<double> Standing::figure(TieBreak tie_break) const {
  switch (tie_break) {
    case TieBreak::HeadToHead: return head_to_head;
    case TieBreak::SonnebornBerger: return sonneborn_berger;
    case TieBreak::Buchholz: return buchholz;
    case TieBreak::QuickerWin: return quickest_win;
    case TieBreak::GameWins: break;
  }
  return game_wins;
}

CrossTable cross_table(const Sheet& sheet) {
  CrossTable against(sheet.entrants.size(), CrossTable::value_type(sheet.entrants.size()));
  for (const Pairing& pairing : sheet.pairings) {
    const auto points = points_of(pairing, sheet.plan);
    if (!points || !pairing.second) continue;
    against[pairing.first][*pairing.second] = (*points)[0];
    against[*pairing.second][pairing.first] = (*points)[1];
  }
  return against;
}

Table table_of(const Group& members, std::span<const Pairing> pairings, const Plan& plan) {
  if (members.empty()) return {};
  Table table;
  std::vector<Standing*> line_of(std::ranges::max(members) + 1);
  table.reserve(members.size());
  for (const int member : members)
    line_of[member] = &table.emplace_back(Standing{.entrant = member, .rank = 1});
  const auto is_member = [&](int entrant) {
    return entrant < std::ssize(line_of) && line_of[entrant] != nullptr;
  };

  Meetings meetings(line_of.size());
  for (const Pairing& pairing : pairings) {
    if (!is_member(pairing.first) || !is_member(pairing.second.value_or(pairing.first))) continue;
    const auto points = points_of(pairing, plan);
    count_wins(*line_of[pairing.first], pairing);
    if (points) line_of[pairing.first]->points += (*points)[0];
    if (!pairing.second) continue;
    const int second = *pairing.second;
    count_wins(*line_of[second], pairing);
    if (!points) continue;
    line_of[second]->points += (*points)[1];
    meetings[pairing.first].push_back({second, (*points)[0]});
    meetings[second].push_back({pairing.first, (*points)[1]});
  }
  for (Standing& standing : table) {
    for (const Meeting& meeting : meetings[standing.entrant]) {
      standing.buchholz += line_of[meeting.opponent]->points;
      standing.sonneborn_berger += meeting.points * line_of[meeting.opponent]->points;
    }
  }

  separate(table, std::nullopt, meetings);
  for (const TieBreak tie_break : plan.tie_breaks) separate(table, tie_break, meetings);
  return table;
}

void rank_by(Table& table, const std::vector<int>& merit) {
  sort_by(table, [&](const Standing& one) { return merit[one.entrant]; });
  for (int i = 0; i < std::ssize(table); ++i) {
    const bool is_level = i > 0 && merit[table[i].entrant] == merit[table[i - 1].entrant];
    table[i].rank = is_level ? table[i - 1].rank : i + 1;
  }
}

}  // namespace tafl::tournament
