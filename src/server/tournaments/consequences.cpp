#include "server/tournaments/consequences.hpp"

#include <algorithm>
#include <set>

#include "server/world.hpp"
#include "store/queries.hpp"

namespace tafl::server {

namespace {

using store::Ruling;
using tournament::Entrant;
using tournament::Pairing;
using tournament::Slot;
using tournament::Source;

std::optional<Millis> grace_in(const Tournament& tournament, const Pairing& pairing) {
  const store::Heading& heading = tournament.heading;
  if (heading.round_minutes == 0 || pairing.round > heading.closed_round || pairing.has_report())
    return std::nullopt;
  return std::min<Millis>(Millis(std::chrono::minutes(heading.round_minutes)) / 4,
                          std::chrono::days(1));
}

bool is_rated(const Tournament& tournament, const Pairing& pairing) {
  return pairing.second && tournament.entrants[pairing.first].is_rated &&
         tournament.entrants[*pairing.second].is_rated;
}

store::Seat seat_for(const Entrant& entrant) {
  return {.token_hash = entrant.token_hash,
          .name = entrant.player.empty() ? entrant.name : "",
          .player = entrant.player};
}

Ruling ruling_on(const GameRow& game, const tournament::GameResult& result) {
  const bool is_forfeit = result.source == Source::Forfeit;
  if (!result.is_settled())
    return {game.outcome.is_over() ? Ruling::Kind::Void : Ruling::Kind::None};
  const bool agrees = result.winner == game.outcome.winner &&
                      is_forfeit == (game.outcome.reason == Reason::Forfeit);
  if (agrees) return {};
  return {is_forfeit ? Ruling::Kind::Forfeit : Ruling::Kind::Entered, result.winner};
}

class Consequences {
 public:
  Consequences(World& world, const Tournament& before, const Tournament& after, Millis now)
      : world_(world), before_(before), after_(after), now_(now) {}

  void draw() {
    for (int number = 0; number < std::ssize(before_.pairings); ++number)
      void_dropped_games(number);
    for (int number = 0; number < std::ssize(after_.pairings); ++number) follow_pairing(number);
    for (int number = 0; number < std::ssize(before_.entrants); ++number) follow_entrant(number);
    for (const auto& [player, kind] : news_)
      world_.changes.alerts.push_back(
          {player, kind, after_.heading.id, after_.heading.name, is_live(after_.time)});
  }

 private:
  void void_dropped_games(int number) {
    const Pairing* const kept = same_pairing_in(after_, before_, number);
    for (int leg = 0; leg < Match::kGames; ++leg) {
      const Slot& slot = before_.pairings[number].slots[leg];
      if (!slot.game.empty() && (kept == nullptr || kept->slots[leg].game != slot.game))
        world_.rooms.direct(slot.game, {{Ruling::Kind::Void}}, now_);
      if (kept == nullptr && slot.result.is_settled())
        world_.ratings.correct(rating_key(after_.heading.id, number, leg), Winner::None);
    }
  }

  void follow_pairing(int number) {
    const Pairing& pairing = after_.pairings[number];
    const Pairing* const old = same_pairing_in(before_, after_, number);
    if (old == nullptr) return tell(pairing, "round");
    const bool has_new_grace =
        !after_.is_settled(pairing) && grace_in(before_, *old) != grace_in(after_, pairing);
    if (old->slots == pairing.slots && !has_new_grace) return;
    for (int leg = 0; leg < Match::kGames; ++leg) {
      const Slot& slot = pairing.slots[leg];
      const std::optional<GameRow> game =
          slot.game.empty() ? std::nullopt : world_.store.sound_game(slot.game);
      // Each is told even if only the other has changed, since it shows the match's score.
      if (game)
        world_.rooms.direct(slot.game,
                            {ruling_on(*game, slot.result), leg == 0 ? pairing.slots[1].game : "",
                             grace_in(after_, pairing)},
                            now_);
      if (slot.result == old->slots[leg].result) continue;
      rate(number, leg, game);
      if (slot.result.source != Source::Played || old->slots[leg].result.is_settled())
        tell(pairing, "ruling");
    }
  }

  /// A forfeit counts only once the game has begun, so that nobody escapes a loss by leaving.
  void rate(int number, int leg, const std::optional<GameRow>& game) {
    const Pairing& pairing = after_.pairings[number];
    const tournament::GameResult& result = pairing.slots[leg].result;
    const Winner winner =
        result.was_contested() || (game && game->ply >= 2) ? result.winner : Winner::None;
    RatedGame rated{rating_key(after_.heading.id, number, leg), after_.heading.rated_in};
    if (world_.ratings.correct(rated.key, winner) || winner == Winner::None ||
        !is_rated(after_, pairing))
      return;
    for (const Side side : kSides)
      rated.players[index_of(side)] = after_.entrants[pairing.player_of(side, leg)].player;
    world_.ratings.count(rated, winner);
  }

  void tell(const Pairing& pairing, std::string_view kind) {
    for (const int entrant : {pairing.first, pairing.second.value_or(pairing.first)}) {
      const Entrant& told = after_.entrants[entrant];
      if (!told.player.empty() && !before_.entrants[entrant].withdrawn)
        news_.emplace(told.player, kind);
    }
  }

  void follow_entrant(int number) {
    const store::Seat was = seat_for(before_.entrants[number]);
    const store::Seat is = seat_for(after_.entrants[number]);
    if (was.token_hash == is.token_hash && was.name == is.name && was.player == is.player) return;
    for (const Pairing& pairing : after_.pairings) {
      for (int leg = 0; pairing.has(number) && leg < Match::kGames; ++leg) {
        if (!pairing.slots[leg].game.empty())
          reseat(pairing.slots[leg].game, pairing.side_of(number, leg), was, is);
      }
    }
  }

  void reseat(const std::string& game, Side side, const store::Seat& was, const store::Seat& is) {
    if (!is.player.empty()) return world_.rooms.give_seat(game, side, is.player, now_);
    const bool has_new_token = was.token_hash != is.token_hash;
    if (has_new_token) {
      // The organiser sees the new token, and must not read with it what the two have written.
      world_.store.run(store::kSealMessages, {game});
      world_.changes.topics.insert({Topic::Kind::Chat, game});
    }
    world_.rooms.amend(game, [&](GameRow& row) {
      store::Seat& seat = row.seat(side);
      if (has_new_token) world_.changes.touch_player(std::exchange(seat.player, ""));
      seat.token_hash = is.token_hash;
      if (seat.player.empty()) seat.name = is.name;
    });
  }

  World& world_;
  const Tournament& before_;
  const Tournament& after_;
  Millis now_;
  std::set<std::pair<std::string, std::string_view>> news_;
};

}  // namespace

const Pairing* same_pairing_in(const Tournament& tournament, const Tournament& other, int number) {
  if (number >= std::ssize(tournament.pairings)) return nullptr;
  const Pairing& pairing = tournament.pairings[number];
  return pairing.is_same_meeting(other.pairings[number]) ? &pairing : nullptr;
}

GameRow game_for(const Tournament& tournament, int number, int leg) {
  const Pairing& pairing = tournament.pairings[number];
  GameRow row{.terms = tournament.terms(),
              .tournament = tournament.heading.id,
              .pairing = number,
              .grace = grace_in(tournament, pairing)};
  if (tournament.plan.is_match) row.leg = leg == 0 ? Leg::First : Leg::Return;
  if (leg == 1) row.previous = pairing.slots[0].game;
  if (is_rated(tournament, pairing)) row.rated_in = tournament.heading.rated_in;
  for (const Side side : kSides)
    row.seat(side) = seat_for(tournament.entrants[pairing.player_of(side, leg)]);
  return row;
}

void draw_consequences(World& world, const Tournament& before, const Tournament& after,
                       Millis now) {
  Consequences(world, before, after, now).draw();
}

}  // namespace tafl::server
