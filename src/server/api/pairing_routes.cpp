#include "server/api/routes.hpp"
#include "server/api/tournament_call.hpp"
#include "server/tournaments/redraw.hpp"
#include "server/tournaments/results.hpp"
#include "server/tournaments/rounds.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr std::array<std::string_view, Match::kGames> kLegFields{"first", "return"};

Verdict read_verdict(const Fields& fields) {
  Verdict verdict{.is_forfeit = fields.find<bool>("forfeit")};
  if (verdict.is_forfeit != true || fields.has("winner"))
    verdict.winner = fields.get<Winner>("winner");
  if (!fields.has("moves")) return verdict;
  verdict.moves = fields.integer("moves", std::numeric_limits<int>::min());
  if (verdict.moves < 0 || verdict.moves > kMostPlies)
    bad_request(words::server::odd_moves(kMostPlies));
  return verdict;
}

/// Here null differs from an absent field: it strikes the result out. With neither field, both go.
Verdicts read_verdicts(const Call& call, const Fields& fields) {
  const Json body = parse_json(call.request.body);
  const auto is_named = [&](std::string_view leg) { return body.contains(leg); };
  Verdicts verdicts;
  for (int leg = 0; leg < Match::kGames; ++leg) {
    if (fields.has(kLegFields[leg])) {
      verdicts[leg] = read_verdict(fields.object(kLegFields[leg], {"winner", "moves", "forfeit"}));
    } else if (is_named(kLegFields[leg]) || std::ranges::none_of(kLegFields, is_named)) {
      verdicts[leg] = Verdict{};
    }
  }
  return verdicts;
}

Answering pair_round(const Call& call) {
  const TournamentCall at(call);
  at.require_organiser();
  require_round_due(at.tournament);
  return [seen = at.tournament]() -> Conclusion {
    return [version = seen.heading.version, draws = seen.draw_count(),
            next = find_next_round(seen.sheet())](const Call& later) {
      TournamentCall then(later);
      const EditRow edit = then.edit(EditRow::Kind::Round);
      // A second tap, another organiser or the deadline has been first.
      if (then.tournament.draw_count() > draws) return then.state();
      if (then.tournament.heading.version != version) conflict(words::tournament::moved_on());
      begin_round(later.world, then.tournament, next, edit, later.now);
      return then.state();
    };
  };
}

Answering start_tournament(const Call& call) {
  const TournamentCall at(call);
  at.require_organiser();
  return at.tournament.has_started() ? at.state() : pair_round(call);
}

Response pair_two(const Call& call) {
  TournamentCall at(call);
  const EditRow edit = at.edit(EditRow::Kind::Pairing);
  const Fields fields = call.fields({"first", "second", "round"});
  const int last = static_cast<int>(at.tournament.entrants.size()) - 1;
  const int first = fields.integer("first", 0, last);
  const int second = fields.integer("second", 0, last);
  if (const auto round = fields.find<int>("round"); round && round != at.tournament.last_round())
    conflict(words::tournament::stale());
  return at.change([&](Tournament& same) { pair_by_hand(same, first, second); }, edit);
}

Response play_pairing(const Call& call) {
  TournamentCall at(call);
  const int number = at.pairing_in_path();
  if (!at.entrant || !at.tournament.pairings[number].has(*at.entrant))
    forbidden(words::server::players_only());
  call.count_creation();
  return json_response(
      {{"game", call.world.tournaments.open_game(at.tournament, number, call.now)}});
}

Response enter_result(const Call& call) {
  TournamentCall at(call);
  const EditRow edit = at.edit(EditRow::Kind::Result);
  const int number = at.pairing_in_path();
  const Fields fields = call.fields({"first", "return", "version"});
  return at.change(
      [&](Tournament& same) {
        enter_results(same, number, read_verdicts(call, fields), fields.find<int>("version"));
      },
      edit);
}

/// Someone who was entered by name has no token. The joining link does instead, since a report
/// counts for nothing until it is confirmed.
bool may_report(const TournamentCall& at, const tournament::Pairing& pairing,
                const Fields& fields) {
  if (at.entrant && pairing.has(*at.entrant)) return true;
  const auto has_no_token = [&](int entrant) {
    return at.tournament.entrants[entrant].token_hash == store::kNoToken;
  };
  return (has_no_token(pairing.first) || has_no_token(pairing.second.value_or(pairing.first))) &&
         at.is_invitation(fields.get_if_any<std::string>("invite"));
}

Response report_result(const Call& call) {
  TournamentCall at(call);
  const int number = at.pairing_in_path();
  const Fields fields = call.fields({"first", "return", "version", "invite"});
  if (!may_report(at, at.tournament.pairings[number], fields))
    forbidden(words::tournament::reporters_only());
  call.world.tournaments.change(at.tournament, call.now, [&](Tournament& same) {
    report_results(same, number, read_verdicts(call, fields), fields.find<int>("version"));
  });
  return done();
}

}  // namespace

std::vector<Route> pairing_routes() {
  using enum Access;
  return {
      {"POST", "/api/tournaments/*/start", Holder, start_tournament},
      {"POST", "/api/tournaments/*/next-round", Holder, pair_round},
      {"POST", "/api/tournaments/*/pair", Holder, pair_two},
      {"POST", "/api/tournaments/*/pairings/*/play", Holder, play_pairing},
      {"POST", "/api/tournaments/*/pairings/*/result", Holder, enter_result},
      {"POST", "/api/tournaments/*/pairings/*/report", GuestOrPlayer, report_result},
  };
}

}  // namespace tafl::server
