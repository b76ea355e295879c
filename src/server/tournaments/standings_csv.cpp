#include "server/tournaments/standings_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tournament/course.hpp"

namespace tafl::server {

namespace {

using tournament::Standing;
using tournament::TieBreak;

/// Without it, Excel reads a file in the machine's own code page.
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::array kTieBreakHeadings{"Head to head", "Sonneborn-Berger", "Buchholz",
                                       "Quickest win", "Games won"};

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

std::string cell_of(const std::optional<double>& number) {
  return number ? fmt::format(",{}", *number) : ",";
}

}  // namespace

std::string standings_csv(const tournament::Sheet& sheet) {
  const tournament::Table table = standings(sheet);
  const tournament::CrossTable against = cross_table(sheet);
  std::string csv = fmt::format("{}Rank,Name,Points", kByteOrderMark);
  for (const TieBreak tie_break : sheet.plan.tie_breaks)
    csv += fmt::format(",{}", kTieBreakHeadings[static_cast<std::size_t>(tie_break)]);
  csv += ",Withdrawn";
  for (const Standing& other : table) csv += ',' + csv_name(sheet.entrants[other.entrant].name);
  csv += "\r\n";
  for (const Standing& standing : table) {
    const tournament::Entrant& entrant = sheet.entrants[standing.entrant];
    csv += fmt::format("{},{},{}", standing.rank, csv_name(entrant.name), standing.points);
    for (const TieBreak tie_break : sheet.plan.tie_breaks)
      csv += cell_of(standing.figure(tie_break));
    csv += entrant.withdrawn ? ",yes" : ",no";
    for (const Standing& other : table) csv += cell_of(against[standing.entrant][other.entrant]);
    csv += "\r\n";
  }
  return csv;
}

}  // namespace tafl::server
