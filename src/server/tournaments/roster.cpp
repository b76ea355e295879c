#include "server/tournaments/roster.hpp"

#include <algorithm>

#include "server/http/responses.hpp"
#include "server/players/name_rules.hpp"
#include "tournament/course.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using tournament::Entrant;
using tournament::Format;
using tournament::Sheet;

/// Those who come and go before the start keep their numbers.
constexpr int kMostDepartures = 300;

/// One who has left but is still in the table keeps his name.
void require_unlike(const Sheet& sheet, const Entrant& entrant) {
  const std::string key = name_key(entrant.name);
  for (const int number : sheet.field()) {
    const Entrant& other = sheet.entrants[number];
    if (&other == &entrant) continue;
    if (!entrant.player.empty() && other.player == entrant.player)
      conflict(words::server::entered_already());
    if (name_key(other.name) == key) conflict(words::tournament::name_taken(entrant.name));
  }
}

void require_open_place(const Sheet& sheet) {
  const bool takes_latecomers =
      sheet.plan.format == Format::Swiss && progress_of(sheet) != tournament::Progress::Over;
  if (sheet.has_started() && !takes_latecomers) conflict(words::server::entry_closed());
  const int most = most_entrants(sheet.plan.format);
  if (std::ssize(sheet.field()) >= most || std::ssize(sheet.entrants) >= most + kMostDepartures)
    conflict(words::server::tournament_full(most));
}

}  // namespace

int enter(Sheet& sheet, Entrant entrant) {
  require_open_place(sheet);
  require_unlike(sheet, entrant);
  sheet.entrants.push_back(std::move(entrant));
  return static_cast<int>(sheet.entrants.size()) - 1;
}

void readmit(Sheet& sheet, int entrant) {
  if (std::ranges::count(sheet.field(), entrant) == 0) {
    require_open_place(sheet);
    require_unlike(sheet, sheet.entrants[entrant]);
  }
  sheet.entrants[entrant].withdrawn = false;
}

void rename_entrant(Sheet& sheet, int entrant, const std::string& name) {
  sheet.entrants[entrant].name = name;
  require_unlike(sheet, sheet.entrants[entrant]);
}

void set_round_off(Sheet& sheet, int entrant, int round, bool is_off) {
  if (sheet.plan.format != Format::Swiss) conflict(words::tournament::swiss_only());
  if (round <= sheet.last_round()) conflict(words::tournament::paired_already(round));
  std::uint32_t& rounds = sheet.entrants[entrant].rounds_off;
  rounds = is_off ? rounds | 1U << round : rounds & ~(1U << round);
}

}  // namespace tafl::server
