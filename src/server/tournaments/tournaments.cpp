#include "server/tournaments/tournaments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "server/http/responses.hpp"
#include "server/secrets.hpp"
#include "server/tournaments/round_robin.hpp"
#include "server/tournaments/standings.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

using store::EntrantRow;
using store::PairingRow;

/// Those who come and go before the start keep their rows.
constexpr std::size_t kMostEntries = 4 * kMostEntrants;

int entrant_playing(const PairingRow& pairing, Side side, int game) {
  return Match::player_of(side, game) == Contestant::First ? pairing.first : pairing.second;
}

std::optional<Side> side_of_entrant(const PairingRow& pairing, int entrant, int game) {
  for (const Side side : kSides) {
    if (entrant_playing(pairing, side, game) == entrant) return side;
  }
  return std::nullopt;
}

/// Acts on the id of each online game of an entrant's, with the side that he has in it.
void for_games_of(const Tournament& tournament, int entrant,
                  const std::function<void(const std::string&, Side)>& action) {
  for (const PairingRow& pairing : tournament.pairings) {
    for (int game = 0; game < Match::kGames; ++game) {
      const std::optional<Side> side = side_of_entrant(pairing, entrant, game);
      if (side && !pairing.games[game].empty()) action(pairing.games[game], *side);
    }
  }
}

std::vector<int> present_entrants(const Tournament& tournament) {
  std::vector<int> numbers;
  for (const EntrantRow& entrant : tournament.entrants) {
    if (!entrant.withdrawn) numbers.push_back(entrant.number);
  }
  return numbers;
}

}  // namespace

bool is_organiser(const Tournament& tournament, const Caller& caller) {
  return caller.holds(tournament.row.organiser_hash, tournament.row.organiser);
}

std::optional<int> entrant_of(const Tournament& tournament, const Caller& caller) {
  // From the last, since a player who has left may have entered again.
  for (int number = std::ssize(tournament.entrants) - 1; number >= 0; --number) {
    const EntrantRow& entrant = tournament.entrants[number];
    if (caller.holds(entrant.token_hash, entrant.player)) return number;
  }
  return std::nullopt;
}

Tournaments::Tournaments(store::Store& store, Rooms& rooms, Changes& changes)
    : store_(store), rooms_(rooms), changes_(changes) {
  rooms_.events().ended.listen([this](const Room& room) { record(room); });
}

template <typename Row>
void Tournaments::save(const Tournament& tournament, const Row& row) {
  store_.save(row);
  changes_.topics.insert({Topic::Kind::Tournament, tournament.row.id});
}

Tournament Tournaments::create(store::TournamentRow row) {
  row.id = new_id();
  row.created = std::time(nullptr);
  Tournament tournament{std::move(row)};
  save(tournament, tournament.row);
  changes_.events.push_back({"tournament-created", tournament.row.id});
  return tournament;
}

Tournament Tournaments::find(const std::string& id) {
  std::optional<Tournament> tournament = store_.tournament(id);
  if (!tournament) throw Rejection(Status::NotFound, words::server::not_found("tournament"));
  return std::move(*tournament);
}

int Tournaments::enter(Tournament& tournament, const std::string& name,
                       const std::string& token_hash, const std::string& player) {
  std::vector<EntrantRow>& entrants = tournament.entrants;
  for (const EntrantRow& entrant : entrants) {
    if (same_hash(entrant.token_hash, token_hash)) return entrant.number;
  }
  const auto is_his = [&](const EntrantRow& one) { return one.player == player && !one.withdrawn; };
  if (!player.empty() && std::ranges::any_of(entrants, is_his))
    conflict(words::server::entered_already());
  if (tournament.has_started()) conflict(words::server::entry_closed());
  const std::vector<int> present = present_entrants(tournament);
  if (present.size() >= kMostEntrants || entrants.size() >= kMostEntries) {
    conflict(words::server::tournament_full(kMostEntrants));
  }
  if (std::ranges::any_of(present, [&](int other) { return entrants[other].name == name; })) {
    conflict(words::server::name_taken());
  }
  const int number = static_cast<int>(entrants.size());
  entrants.push_back({tournament.row.id, number, name, token_hash, false, player});
  save(tournament, entrants.back());
  return number;
}

void Tournaments::reseat(Tournament& tournament, int entrant, const std::string& token_hash,
                         Millis now) {
  tournament.entrants[entrant].token_hash = token_hash;
  tournament.entrants[entrant].player.clear();
  save(tournament, tournament.entrants[entrant]);
  rooms_.check_times(now);
  tournament = find(tournament.row.id);
  for_games_of(tournament, entrant, [&](const std::string& id, Side side) {
    // The organiser sees the new token, and must not read with it what the two have written.
    store_.run(store::kSealMessages, {id});
    changes_.topics.insert({Topic::Kind::Chat, id});
    rooms_.amend(id, [&](GameRow& row) {
      store::Seat& seat = row.seat(side);
      changes_.touch_player(std::exchange(seat.player, ""));
      seat.token_hash = token_hash;
      seat.name = tournament.entrants[entrant].name;
    });
  });
}

void Tournaments::start(Tournament& tournament) {
  if (tournament.has_started()) return;
  const std::vector<int> present = present_entrants(tournament);
  if (present.size() < 2) conflict(words::server::too_few_players());
  tournament.pairings = round_robin(static_cast<int>(present.size()));
  for (PairingRow& pairing : tournament.pairings) {
    pairing.tournament = tournament.row.id;
    pairing.first = present[pairing.first];
    pairing.second = present[pairing.second];
    save(tournament, pairing);
  }
}

void Tournaments::withdraw(Tournament& tournament, int entrant, Millis now) {
  if (tournament.entrants[entrant].withdrawn) return;
  // Games that end record their own results, so read the tournament again after each step.
  rooms_.check_times(now);
  tournament = find(tournament.row.id);
  for_games_of(tournament, entrant, [&](const std::string& id, Side side) {
    if (!rooms_.is_under_way(id, now)) return;
    rooms_.change(id, now, [&](Room& room) { room.forfeit(side, now); });
  });
  tournament = find(tournament.row.id);
  tournament.entrants[entrant].withdrawn = true;
  save(tournament, tournament.entrants[entrant]);
  for (PairingRow& pairing : tournament.pairings) forfeit(tournament, pairing, entrant);
}

void Tournaments::forfeit(const Tournament& tournament, PairingRow& pairing, int entrant) {
  for (int game = 0; game < Match::kGames; ++game) {
    const std::optional<Side> side = side_of_entrant(pairing, entrant, game);
    if (!side || pairing.scores[game].winner != Winner::None) continue;
    pairing.scores[game] = {win_for(opponent(*side))};
    save(tournament, pairing);
  }
}

std::string Tournaments::open_game(Tournament& tournament, int number, Millis now) {
  PairingRow& pairing = tournament.pairings[number];
  const auto game = static_cast<int>(
      std::ranges::find(pairing.scores, Winner::None, &GameScore::winner) - pairing.scores.begin());
  if (game == Match::kGames) conflict(words::server::match_decided());
  if (tournament.entrants[pairing.first].withdrawn ||
      tournament.entrants[pairing.second].withdrawn) {
    conflict(words::server::player_withdrawn());
  }
  std::string& id = pairing.games[game];
  // A finished game without a score is one that the organiser has struck out, to be played again.
  // So is a damaged one.
  if (!id.empty() && rooms_.is_under_way(id, now)) return id;

  GameRow row{.terms = tournament.row.terms, .leg = game == 0 ? Leg::First : Leg::Return};
  row.tournament = tournament.row.id;
  row.pairing = number;
  for (const Side side : kSides) {
    const EntrantRow& entrant = tournament.entrants[entrant_playing(pairing, side, game)];
    row.seat(side) = {.token_hash = entrant.token_hash,
                      .name = entrant.player.empty() ? entrant.name : "",
                      .player = entrant.player};
  }
  id = rooms_.create(std::move(row), now).row().id;
  save(tournament, pairing);
  return id;
}

void Tournaments::set_scores(Tournament& tournament, int pairing, const Match::Scores& scores) {
  if (scores[0].winner == Winner::None && scores[1].winner != Winner::None) {
    bad_request(words::server::no_first_result());
  }
  tournament.pairings[pairing].scores = scores;
  save(tournament, tournament.pairings[pairing]);
  // The return game shows the match's score.
  rooms_.amend(tournament.pairings[pairing].games[1], [](GameRow&) {});
}

std::vector<Tournament> Tournaments::of(const std::string& player) {
  std::vector<Tournament> all;
  for (const std::string& id : store_.all(store::kTournamentsOf, {player})) {
    if (auto tournament = store_.sound_tournament(id)) all.push_back(std::move(*tournament));
  }
  return all;
}

bool Tournaments::take_in(const std::string& id, const Caller& guest, const std::string& player,
                          Millis now) {
  std::optional<Tournament> tournament = store_.sound_tournament(id);
  if (!tournament) return false;
  if (store::TournamentRow& row = tournament->row; is_organiser(*tournament, guest)) {
    if (!row.organiser.empty()) return row.organiser == player;
    row.organiser = player;
    save(*tournament, row);
    return true;
  }
  const std::optional<int> number = entrant_of(*tournament, guest);
  if (!number) return false;
  EntrantRow& entrant = tournament->entrants[*number];
  if (!entrant.player.empty() ||
      std::ranges::count(tournament->entrants, player, &EntrantRow::player) > 0)
    return entrant.player == player;
  entrant.player = player;
  save(*tournament, entrant);
  for_games_of(*tournament, *number, [&](const std::string& game, Side side) {
    rooms_.give_seat(game, side, player, now);
  });
  return true;
}

void Tournaments::rename_player(const std::string& player, const std::string& from,
                                const std::string& to) {
  for (Tournament& tournament : of(player)) {
    for (EntrantRow& entrant : tournament.entrants) {
      if (entrant.player != player || entrant.name != from) continue;
      entrant.name = to;
      save(tournament, entrant);
    }
  }
}

void Tournaments::remove_player(const std::string& player, Millis now) {
  for (Tournament& tournament : of(player)) {
    for (int number = 0; number < std::ssize(tournament.entrants); ++number) {
      if (tournament.entrants[number].player != player) continue;
      const auto is_to_play = [number](const PairingRow& one) {
        return (one.first == number || one.second == number) &&
               one.scores.back().winner == Winner::None;
      };
      if (!tournament.has_started() || std::ranges::any_of(tournament.pairings, is_to_play))
        withdraw(tournament, number, now);
      tournament.entrants[number].name.clear();
      save(tournament, tournament.entrants[number]);
    }
  }
}

void Tournaments::record(const Room& room) {
  const GameRow& row = room.row();
  if (row.tournament.empty()) return;
  std::optional<Tournament> found = store_.sound_tournament(row.tournament);
  if (!found || row.pairing < 0 || row.pairing >= std::ssize(found->pairings)) return;
  Tournament& tournament = *found;
  PairingRow& pairing = tournament.pairings[row.pairing];
  const int game = row.leg == Leg::First ? 0 : 1;
  if (pairing.games[game] != row.id) return;
  const bool organiser_has_ruled = pairing.scores[game].winner != Winner::None;
  if (!organiser_has_ruled) pairing.scores[game] = score_of(room.game());
  const bool return_game_has_begun = organiser_has_ruled && !pairing.games[1].empty();
  if (game == 0 && !return_game_has_begun) pairing.games[1] = row.next;
  save(tournament, pairing);
}

}  // namespace tafl::server
