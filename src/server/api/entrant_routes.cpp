#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/api/terms.hpp"
#include "server/api/tournament_call.hpp"
#include "server/secrets.hpp"
#include "server/tournaments/roster.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using tournament::Entrant;

constexpr int kHighestSeedingRating = 9'999;

Response enter_tournament(const Call& call) {
  const Fields fields = call.fields({"invite", "name", "key"});
  TournamentCall at(call);
  if (!at.is_invitation(fields.get<std::string>("invite")))
    forbidden(words::server::other_invitation("tournament"));
  const std::string token = token_for_invitation(fields);
  // A second copy of the request finds the place that the first has made.
  std::optional<int> number = entrant_of(at.tournament, Caller::guest(token));
  if (!number) {
    const std::string player = call.caller.player();
    const Entrant entrant{
        .name = required_name(fields),
        .rating = seeding_rating(call.world, player, preset_of(at.tournament.terms())),
        .is_rated = !player.empty() && !at.tournament.heading.rated_in.empty(),
        .token_hash = hash_of(token),
        .player = player};
    call.world.tournaments.change(at.tournament, call.now,
                                  [&](Tournament& same) { number = enter(same, entrant); });
  }
  return json_response({{"token", token}, {"player", number}});
}

Response add_entrants(const Call& call) {
  TournamentCall at(call);
  const EditRow edit = at.edit(EditRow::Kind::Entry);
  const auto add = [&](Tournament& same) {
    for (const Fields& one : call.fields({"players"}).objects("players", {"name", "rating"})) {
      enter(same, {.name = required_name(one),
                   .rating = one.has("rating")
                                 ? std::optional(one.integer("rating", 0, kHighestSeedingRating))
                                 : std::nullopt,
                   .token_hash = store::kNoToken});
    }
  };
  return at.change(add, edit);
}

Response change_entrant_name(const Call& call) {
  TournamentCall at(call);
  const int entrant = at.entrant_in_path();
  const EditRow edit = at.edit_of(entrant, EditRow::Kind::Rename);
  // A club's season goes by names.
  if (at.tournament.has_started()) at.require_organiser();
  const std::string name = required_name(call.fields({"name"}));
  return at.change([&](Tournament& same) { rename_entrant(same, entrant, name); }, edit);
}

Response renew_token(const Call& call) {
  TournamentCall at(call);
  EditRow edit = at.edit(EditRow::Kind::Link);
  const int number = at.entrant_in_path();
  edit.entrant = number;
  const std::string token = new_secret();
  const auto renew = [&](Tournament& same) {
    Entrant& entrant = same.entrants[number];
    entrant.token_hash = hash_of(token);
    entrant.player.clear();
    entrant.is_rated = false;
  };
  call.world.tournaments.change(at.tournament, call.now, renew, edit);
  return json_response({{"token", token}});
}

Response withdraw_entrant(const Call& call) {
  TournamentCall at(call);
  const int entrant = at.entrant_in_path();
  const EditRow edit =
      at.edit_of(entrant, at.organiser ? EditRow::Kind::Withdrawal : EditRow::Kind::Leaving);
  return at.change([&](Tournament& same) { same.entrants[entrant].withdrawn = true; }, edit);
}

Response take_round_off(const Call& call) {
  TournamentCall at(call);
  const int entrant = at.entrant_in_path();
  EditRow edit = at.edit_of(entrant, EditRow::Kind::RoundOff);
  const Fields fields = call.fields({"round", "off"});
  const int round = fields.integer("round", 1, tournament::kMostSwissRounds);
  const bool is_off = fields.find<bool>("off").value_or(true);
  edit.round = round;
  if (!is_off) edit.kind = EditRow::Kind::RoundOn;
  return at.change([&](Tournament& same) { set_round_off(same, entrant, round, is_off); }, edit);
}

}  // namespace

std::vector<Route> entrant_routes() {
  using enum Access;
  return {
      {"POST", "/api/tournaments/*/join", GuestOrPlayer, enter_tournament},
      {"POST", "/api/tournaments/*/players", Holder, add_entrants},
      {"POST", "/api/tournaments/*/players/*/name", Holder, change_entrant_name},
      {"POST", "/api/tournaments/*/players/*/token", Holder, renew_token},
      {"POST", "/api/tournaments/*/players/*/withdraw", Holder, withdraw_entrant},
      {"POST", "/api/tournaments/*/players/*/round-off", Holder, take_round_off},
  };
}

}  // namespace tafl::server
