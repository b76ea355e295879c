#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "rules/whole_number.hpp"
#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/api/terms.hpp"
#include "server/secrets.hpp"
#include "server/tournaments/standings.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

constexpr std::array kLegFields{"first", "return"};

Json pairing_json(const store::PairingRow& pairing) {
  Json games = Json::array();
  for (int game = 0; game < Match::kGames; ++game) {
    games.push_back({{"id", text_or_null(pairing.games[game])},
                     {"winner", pairing.scores[game].winner},
                     {"moves", pairing.scores[game].winners_moves}});
  }
  return {{"round", pairing.round},
          {"first", pairing.first},
          {"second", pairing.second},
          {"games", std::move(games)}};
}

Json standing_json(const Standing& standing) {
  return {{"player", standing.entrant},      {"rank", standing.rank},
          {"points", standing.points},       {"sonneborn_berger", standing.sonneborn_berger},
          {"game_wins", standing.game_wins}, {"against", standing.against}};
}

std::string_view tournament_stage(const Tournament& tournament) {
  if (!tournament.has_started()) return "entering";
  const auto is_open = [](const auto& one) {
    return Match(one.scores, false).result() == MatchResult::Unfinished;
  };
  return std::ranges::any_of(tournament.pairings, is_open) ? "playing" : "over";
}

/// The number in the path, which must be below `count`.
int numbered(const Call& call, std::size_t count, std::string_view what) {
  const auto number = parse_whole_number<std::size_t>(call.parts[1]);
  if (number && *number < count) return static_cast<int>(*number);
  throw Rejection(Status::NotFound, words::server::not_found(what));
}

std::string required_name(const Fields& fields) {
  std::string name = read_name(fields);
  if (name.empty()) bad_request(words::server::no_name());
  return name;
}

Tournament as_organiser(const Call& call) {
  Tournament tournament = call.world.tournaments.find(call.parts[0]);
  if (is_organiser(tournament, call.caller)) return tournament;
  forbidden(words::server::organiser_only());
}

GameScore read_score(const Fields& body, std::string_view leg, bool needs_moves) {
  if (!body.has(leg)) return {};
  const Fields fields = body.object(leg, {"winner", "moves"});
  const GameScore score{
      fields.get<Winner>("winner"),
      fields.has("moves") ? fields.integer("moves", std::numeric_limits<int>::min()) : 0};
  if (score.winners_moves < 0 || score.winners_moves > kMostPlies)
    bad_request(words::server::odd_moves(kMostPlies));
  if (needs_moves && score.winner != Winner::Draw && !fields.has("moves"))
    bad_request(words::server::no_moves());
  return score;
}

/// A second invitation, for an organiser whose session is on a device that never had the token.
std::string account_invite(const Tournament& tournament) {
  return derived_secret(tournament.row.organiser_hash, "invite");
}

bool is_invited(const Tournament& tournament, const std::string& invite) {
  const std::string hash = hash_of(invite);
  return same_hash(tournament.row.invite_hash, hash) ||
         (!tournament.row.organiser.empty() &&
          same_hash(hash_of(account_invite(tournament)), hash));
}

Response create_tournament(const Call& call) {
  const Fields fields = call.fields(with_terms_fields({"name"}));
  const std::string token = new_secret();
  // Made from the token, so that the organiser can see it again though it is not stored.
  const std::string invite = derived_secret(token, "invite");
  store::TournamentRow row{.name = required_name(fields),
                           .terms = read_terms(fields),
                           .organiser_hash = hash_of(token),
                           .invite_hash = hash_of(invite),
                           .organiser = call.caller.player()};
  call.count_creation();
  const std::string id = call.world.tournaments.create(std::move(row)).row.id;
  return json_response({{"id", id}, {"token", token}, {"invite", invite}}, Status::Created);
}

Response show_tournament(const Call& call) {
  const Tournament tournament = call.world.tournaments.find(call.parts[0]);
  Json json = tournament_state(tournament);
  const std::optional<int> entrant = entrant_of(tournament, call.caller);
  json["you"] = json["player"] = entrant;
  if (is_organiser(tournament, call.caller)) {
    json["you"] = "organiser";
    json["invite"] = call.caller.session.empty() ? derived_secret(token_of(call.request), "invite")
                                                 : account_invite(tournament);
  }
  return json_response(json);
}

Response export_standings(const Call& call) {
  const Tournament tournament = call.world.tournaments.find(call.parts[0]);
  return download_response(standings_csv(tournament), "text/csv",
                           fmt::format("tafl-{}.csv", tournament.row.id));
}

Response enter_tournament(const Call& call) {
  const Fields fields = call.fields({"invite", "name", "key"});
  Tournament tournament = call.world.tournaments.find(call.parts[0]);
  if (!is_invited(tournament, fields.get<std::string>("invite"))) {
    forbidden(words::server::other_invitation("tournament"));
  }
  const std::string token = token_for_invitation(fields);
  const int number = call.world.tournaments.enter(tournament, required_name(fields), hash_of(token),
                                                  call.caller.player());
  return json_response({{"token", token}, {"player", number}});
}

Response start_tournament(const Call& call) {
  Tournament tournament = as_organiser(call);
  call.world.tournaments.start(tournament);
  return json_response(tournament_state(tournament));
}

Response renew_token(const Call& call) {
  Tournament tournament = as_organiser(call);
  const int entrant = numbered(call, tournament.entrants.size(), "player");
  const std::string token = new_secret();
  call.world.tournaments.reseat(tournament, entrant, hash_of(token), call.now);
  return json_response({{"token", token}});
}

Response withdraw_entrant(const Call& call) {
  Tournament tournament = call.world.tournaments.find(call.parts[0]);
  const int entrant = numbered(call, tournament.entrants.size(), "player");
  if (!is_organiser(tournament, call.caller) && entrant_of(tournament, call.caller) != entrant) {
    forbidden(words::server::player_or_organiser_only());
  }
  call.world.tournaments.withdraw(tournament, entrant, call.now);
  return json_response(tournament_state(tournament));
}

Response play_pairing(const Call& call) {
  Tournament tournament = call.world.tournaments.find(call.parts[0]);
  const int number = numbered(call, tournament.pairings.size(), "pairing");
  const std::optional<int> entrant = entrant_of(tournament, call.caller);
  const store::PairingRow& pairing = tournament.pairings[number];
  if (entrant != pairing.first && entrant != pairing.second) {
    forbidden(words::server::players_only());
  }
  call.count_creation();
  return json_response({{"game", call.world.tournaments.open_game(tournament, number, call.now)}});
}

Response enter_result(const Call& call) {
  Tournament tournament = as_organiser(call);
  const int number = numbered(call, tournament.pairings.size(), "pairing");
  const Fields fields = call.fields({kLegFields.begin(), kLegFields.end()});
  const bool needs_moves = tournament.row.terms.tie_break;
  call.world.tournaments.set_scores(tournament, number,
                                    {read_score(fields, kLegFields[0], needs_moves),
                                     read_score(fields, kLegFields[1], needs_moves)});
  return json_response(tournament_state(tournament));
}

}  // namespace

Json tournament_state(const Tournament& tournament) {
  const store::TournamentRow& row = tournament.row;
  Json json{{"id", row.id},
            {"name", row.name},
            {"created", row.created},
            {"stage", tournament_stage(tournament)},
            {"rules", row.terms.rules},
            {"clock", time_control_json(row.terms.time)},
            {"tie_break", row.terms.tie_break}};
  json["players"] = json["pairings"] = json["standings"] = Json::array();
  for (const store::EntrantRow& entrant : tournament.entrants) {
    json["players"].push_back({{"name", entrant.name}, {"withdrawn", entrant.withdrawn}});
  }
  for (const auto& pairing : tournament.pairings) json["pairings"].push_back(pairing_json(pairing));
  for (const auto& line : standings(tournament)) json["standings"].push_back(standing_json(line));
  return json;
}

std::vector<Route> tournament_routes() {
  using enum Access;
  return {
      {"POST", "/api/tournaments", GuestOrPlayer, create_tournament},
      {"GET", "/api/tournaments/*", Anyone, show_tournament},
      {"GET", "/api/tournaments/*/standings.csv", Anyone, export_standings},
      {"POST", "/api/tournaments/*/join", GuestOrPlayer, enter_tournament},
      {"POST", "/api/tournaments/*/start", Holder, start_tournament},
      {"POST", "/api/tournaments/*/players/*/token", Holder, renew_token},
      {"POST", "/api/tournaments/*/players/*/withdraw", Holder, withdraw_entrant},
      {"POST", "/api/tournaments/*/pairings/*/play", Holder, play_pairing},
      {"POST", "/api/tournaments/*/pairings/*/result", Holder, enter_result},
  };
}

}  // namespace tafl::server
