#include "server/tournaments/holders.hpp"

#include <algorithm>

#include "server/clubs/clubs.hpp"
#include "server/world.hpp"
#include "store/queries.hpp"
#include "tournament/course.hpp"

namespace tafl::server {

namespace {

using store::OrganiserRow;
using tournament::Entrant;

/// Acts on each of a player's entries, in all his tournaments.
void change_entries(World& world, const std::string& player, Millis now,
                    const std::function<void(Tournament&, int)>& action) {
  for (const std::string& id : world.store.all(store::kTournamentsOf, {player})) {
    std::optional<Tournament> tournament = world.store.sound_tournament(id);
    if (!tournament) continue;
    world.tournaments.change(*tournament, now, [&](Tournament& same) {
      for (int number = 0; number < std::ssize(same.entrants); ++number) {
        if (same.entrants[number].player == player) action(same, number);
      }
    });
  }
}

bool take_in_entry(World& world, Tournament& tournament, int number, const std::string& player,
                   Millis now) {
  const std::string& holder = tournament.entrants[number].player;
  if (!holder.empty() || std::ranges::count(tournament.entrants, player, &Entrant::player) > 0)
    return holder == player;
  // It stays unrated: merely to open a link must not stake a rating on its results.
  world.tournaments.change(tournament, now,
                           [&](Tournament& same) { same.entrants[number].player = player; });
  return true;
}

}  // namespace

std::optional<Organiser> organiser_of(World& world, const Tournament& tournament,
                                      const Caller& caller) {
  const store::Heading& heading = tournament.heading;
  if (caller.holds(heading.organiser_hash, heading.organiser) ||
      runs_club(world.store, heading.club, caller.player()))
    return Organiser{caller.player()};
  for (const OrganiserRow& further : world.store.rows<OrganiserRow>(heading.id)) {
    if (caller.holds(further.token_hash, further.player))
      return Organiser{caller.player(), further.name};
  }
  return std::nullopt;
}

std::optional<int> entrant_of(const Tournament& tournament, const Caller& caller) {
  // From the last, since a player who has left may have entered again.
  for (int number = static_cast<int>(tournament.entrants.size()) - 1; number >= 0; --number) {
    const Entrant& entrant = tournament.entrants[number];
    if (caller.holds(entrant.token_hash, entrant.player)) return number;
  }
  return std::nullopt;
}

std::optional<int> seeding_rating(World& world, const std::string& player,
                                  const std::string& preset) {
  const std::optional<RatingRow> row = world.store.one(store::kRatingOf, {player, preset});
  return row ? std::optional(std::max(whole_points(row->rating), 0)) : std::nullopt;
}

std::vector<Tournament> entry_lists_of(World& world, const std::string& player) {
  std::vector<Tournament> all;
  for (const std::string& id : world.store.all(store::kTournamentsOf, {player})) {
    if (auto tournament = world.store.sound_entry_list(id)) all.push_back(std::move(*tournament));
  }
  return all;
}

bool take_in_part(World& world, const std::string& id, const Caller& guest,
                  const std::string& player, Millis now) {
  std::optional<Tournament> tournament = world.store.sound_tournament(id);
  if (!tournament) return false;
  if (guest.holds(tournament->heading.organiser_hash, "")) {
    if (tournament->heading.organiser.empty())
      world.tournaments.change(*tournament, now,
                               [&](Tournament& same) { same.heading.organiser = player; });
    return tournament->heading.organiser == player;
  }
  for (OrganiserRow& further : world.store.rows<OrganiserRow>(id)) {
    if (!guest.holds(further.token_hash, "")) continue;
    if (!further.player.empty()) return further.player == player;
    further.player = player;
    world.store.save(further);
    return true;
  }
  const std::optional<int> number = entrant_of(*tournament, guest);
  return number && take_in_entry(world, *tournament, *number, player, now);
}

void rename_in_tournaments(World& world, const std::string& player, const std::string& from,
                           const std::string& to, Millis now) {
  change_entries(world, player, now, [&](Tournament& tournament, int number) {
    if (std::string& name = tournament.entrants[number].name; name == from) name = to;
  });
}

void remove_from_tournaments(World& world, const std::string& player, Millis now) {
  change_entries(world, player, now, [&](Tournament& tournament, int number) {
    const auto is_to_play = [&](const tournament::Pairing& one) {
      return one.has(number) && !tournament.is_settled(one);
    };
    const bool has_all_pairings =
        tournament.has_started() && tournament.plan.format == tournament::Format::RoundRobin;
    Entrant& entrant = tournament.entrants[number];
    if (has_all_pairings ? std::ranges::any_of(tournament.pairings, is_to_play)
                         : progress_of(tournament) != tournament::Progress::Over)
      entrant.withdrawn = true;
    entrant.name.clear();
    entrant.rating.reset();
    entrant.is_rated = false;
    world.store.run(store::kForgetFormerNames, {tournament.heading.id, number});
  });
}

}  // namespace tafl::server
