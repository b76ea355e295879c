#include "server/tournaments/standings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace tafl::server {
namespace {

/// Without it, Excel reads a file in the machine's own code page.
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

void score_pairing(std::vector<Standing>& table, const store::PairingRow& pairing,
                   const Match& match) {
  Standing& first = table[pairing.first];
  Standing& second = table[pairing.second];
  first.game_wins += match.wins(Contestant::First);
  second.game_wins += match.wins(Contestant::Second);
  const MatchResult result = match.result();
  if (result == MatchResult::Unfinished) return;
  const double points = result == MatchResult::Tie ? 0.5 : result == MatchResult::FirstWins ? 1 : 0;
  first.against[pairing.second] = points;
  second.against[pairing.first] = 1 - points;
  first.points += points;
  second.points += 1 - points;
}

auto merit(const Standing& standing) {
  return std::tuple(standing.points, standing.sonneborn_berger, standing.game_wins);
}

/// A spreadsheet runs a cell that starts with = + - or @, in their wide forms too, and an
/// apostrophe before the sign makes it text. Where the list separator is a semicolon the quotes
/// protect nothing, and a cell can start after each one within a name.
std::string csv_name(std::string_view name) {
  constexpr std::array<std::string_view, 8> kFormulaSigns{"=",  "+",  "-",  "@",
                                                          "＝", "＋", "－", "＠"};
  std::string cell = "\"";
  bool could_start_cell = true;
  for (; !name.empty(); name.remove_prefix(1)) {
    const auto is_next = [&](std::string_view sign) { return name.starts_with(sign); };
    if (could_start_cell && std::ranges::any_of(kFormulaSigns, is_next)) cell += '\'';
    const char c = name.front();
    cell.append(c == '"' ? 2 : 1, c);
    could_start_cell = c == ';' || c == ',' || (could_start_cell && (c == ' ' || c == '"'));
  }
  return cell + '"';
}

}  // namespace

Match match_of(const store::Tournament& tournament, const store::PairingRow& pairing) {
  return {pairing.scores, tournament.row.terms.tie_break};
}

std::vector<Standing> standings(const store::Tournament& tournament) {
  const std::size_t count = tournament.entrants.size();
  std::vector<Standing> table;
  table.reserve(count);
  for (const store::EntrantRow& entrant : tournament.entrants) {
    table.push_back({.entrant = entrant.number, .against = decltype(Standing::against)(count)});
  }
  for (const store::PairingRow& pairing : tournament.pairings) {
    score_pairing(table, pairing, match_of(tournament, pairing));
  }
  for (Standing& standing : table) {
    for (const Standing& other : table) {
      standing.sonneborn_berger += standing.against[other.entrant].value_or(0) * other.points;
    }
  }
  // Whoever left before the draw has no place in the table.
  std::erase_if(table, [&](const Standing& standing) {
    const auto is_his = [&](const store::PairingRow& pairing) {
      return pairing.first == standing.entrant || pairing.second == standing.entrant;
    };
    return tournament.entrants[standing.entrant].withdrawn &&
           std::ranges::none_of(tournament.pairings, is_his);
  });
  std::ranges::sort(table, [](const Standing& a, const Standing& b) {
    return merit(a) != merit(b) ? merit(a) > merit(b) : a.entrant < b.entrant;
  });
  for (std::size_t i = 0; i < table.size(); ++i) {
    const bool is_level = i > 0 && merit(table[i]) == merit(table[i - 1]);
    table[i].rank = is_level ? table[i - 1].rank : static_cast<int>(i) + 1;
  }
  return table;
}

std::string standings_csv(const store::Tournament& tournament) {
  const std::vector<Standing> table = standings(tournament);
  std::string csv =
      fmt::format("{}Rank,Name,Points,Sonneborn-Berger,Games won,Withdrawn", kByteOrderMark);
  for (const Standing& other : table)
    csv += ',' + csv_name(tournament.entrants[other.entrant].name);
  csv += "\r\n";
  for (const Standing& standing : table) {
    const store::EntrantRow& entrant = tournament.entrants[standing.entrant];
    csv += fmt::format("{},{},{},{},{},{}", standing.rank, csv_name(entrant.name), standing.points,
                       standing.sonneborn_berger, standing.game_wins,
                       entrant.withdrawn ? "yes" : "no");
    for (const Standing& other : table) {
      const std::optional<double> points = standing.against[other.entrant];
      csv += points ? fmt::format(",{}", *points) : ",";
    }
    csv += "\r\n";
  }
  return csv;
}

}  // namespace tafl::server
