#include "server/clubs/season.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include "server/http/responses.hpp"
#include "server/players/name_rules.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr int kMostEventsInSeason = 400;

std::int64_t start_of(const ClubRow& club, int season) {
  using namespace std::chrono;
  return sys_seconds(sys_days(year(season) / club.season_start / 1)).time_since_epoch().count();
}

std::vector<std::string> event_ids(store::Store& store, const ClubRow& club, int season) {
  return store.all(store::kEventsOf, {club.id, start_of(club, season), start_of(club, season + 1)});
}

/// Tells which line an entry belongs to. Two accounts never share one, whatever their names.
class Identities {
 public:
  explicit Identities(const std::vector<store::Tournament>& events) {
    for (const store::Tournament& event : events) {
      for (const tournament::Entrant& entrant : event.entrants) {
        if (!entrant.player.empty()) accounts_.try_emplace(name_key(entrant.name), entrant.player);
      }
    }
  }

  [[nodiscard]] std::string of(const tournament::Entrant& entrant) const {
    if (!entrant.player.empty()) return entrant.player;
    const std::string key = name_key(entrant.name);
    const auto account = accounts_.find(key);
    return account != accounts_.end() ? account->second : ' ' + key;
  }

 private:
  std::map<std::string, std::string> accounts_;  // By the names under which they have entered.
};

}  // namespace

int season_at(const ClubRow& club, std::int64_t time) {
  using namespace std::chrono;
  const int calendar_year =
      static_cast<int>(year_month_day(floor<days>(sys_seconds(seconds(time)))).year());
  return time < start_of(club, calendar_year) ? calendar_year - 1 : calendar_year;
}

std::vector<store::Tournament> events_in(store::Store& store, const ClubRow& club, int season) {
  std::vector<store::Tournament> events;
  for (const std::string& id : event_ids(store, club, season)) {
    if (auto event = store.sound_entry_list(id)) events.push_back(std::move(*event));
  }
  return events;
}

void require_room_for_event(store::Store& store, const ClubRow& club, std::int64_t time) {
  if (event_ids(store, club, season_at(club, time)).size() >= kMostEventsInSeason)
    conflict(words::club::many_events(kMostEventsInSeason));
}

std::vector<SeasonLine> season_table(const std::vector<store::Tournament>& events) {
  const Identities identities(events);
  std::map<std::string, SeasonLine> lines;
  for (const store::Tournament& event : events) {
    const auto field =
        std::ranges::count_if(event.entrants, [](const auto& one) { return one.place > 0; });
    for (const tournament::Entrant& entrant : event.entrants) {
      if (entrant.place == 0 || entrant.name.empty()) continue;
      SeasonLine& line =
          lines.try_emplace(identities.of(entrant), SeasonLine{entrant.name}).first->second;
      line.points += static_cast<int>(field) + 1 - entrant.place;
      ++line.events;
      if (entrant.place == 1) ++line.wins;
    }
  }
  std::vector<SeasonLine> table;
  table.reserve(lines.size());
  for (auto& [identity, line] : lines) table.push_back(std::move(line));
  const auto standing = [](const SeasonLine& line) { return std::pair(-line.points, -line.wins); };
  std::ranges::sort(table, {},
                    [&](const SeasonLine& line) { return std::pair(standing(line), line.name); });
  for (int i = 0; i < std::ssize(table); ++i)
    table[i].rank =
        i > 0 && standing(table[i]) == standing(table[i - 1]) ? table[i - 1].rank : i + 1;
  return table;
}

}  // namespace tafl::server
