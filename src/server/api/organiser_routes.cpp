#include "rules/whole_number.hpp"
#include "server/api/names.hpp"
#include "server/api/routes.hpp"
#include "server/api/tournament_call.hpp"
#include "server/api/tournament_views.hpp"
#include "server/secrets.hpp"
#include "server/tournaments/edits.hpp"
#include "store/queries.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

using store::OrganiserRow;

constexpr int kMostFurtherOrganisers = 20;
constexpr int kEditsInPage = 50;

Response list_organisers(const Call& call) {
  TournamentCall(call).require_organiser();
  Json all = Json::array();
  for (const OrganiserRow& one : call.world.store.rows<OrganiserRow>(call.parts[0]))
    all.push_back({{"id", one.id}, {"name", one.name}});
  return json_response({{"organisers", std::move(all)}});
}

Response add_organiser(const Call& call) {
  TournamentCall(call).require_organiser();
  const std::string token = new_secret();
  const OrganiserRow row{call.parts[0], new_id(), required_name(call.fields({"name"})),
                         hash_of(token)};
  if (call.world.store.rows<OrganiserRow>(row.tournament).size() >= kMostFurtherOrganisers)
    conflict(words::tournament::many_organisers(kMostFurtherOrganisers));
  call.world.store.save(row);
  return json_response({{"id", row.id}, {"token", token}}, Status::Created);
}

Response remove_organiser(const Call& call) {
  TournamentCall(call).require_organiser();
  if (std::ranges::count(call.world.store.rows<OrganiserRow>(call.parts[0]), call.parts[1],
                         &OrganiserRow::id) == 0)
    throw Rejection(Status::NotFound, words::tournament::no_organiser());
  call.world.store.erase(OrganiserRow{call.parts[0], call.parts[1]});
  return done();
}

Response list_edits(const Call& call) {
  TournamentCall(call).require_organiser();
  const int before =
      parse_whole_number<int>(call.parameter("before")).value_or(std::numeric_limits<int>::max());
  std::vector<EditRow> page =
      call.world.store.all(store::kEditsBefore, {call.parts[0], before, kEditsInPage + 1});
  const bool has_more = page.size() > kEditsInPage;
  if (has_more) page.pop_back();
  Json all = Json::array();
  for (const EditRow& edit : page) all.push_back(edit_json(call.world, edit));
  return json_response(
      {{"changes", std::move(all)}, {"more", has_more ? Json(page.back().number) : Json()}});
}

Response undo_one_edit(const Call& call) {
  TournamentCall at(call);
  at.require_organiser();
  undo_edit(call.world, at.tournament, parse_whole_number<int>(call.parts[1]).value_or(0),
            call.now);
  return at.state();
}

}  // namespace

std::vector<Route> organiser_routes() {
  using enum Access;
  return {
      {"GET", "/api/tournaments/*/organisers", Holder, list_organisers},
      {"POST", "/api/tournaments/*/organisers", Holder, add_organiser},
      {"POST", "/api/tournaments/*/organisers/*/remove", Holder, remove_organiser},
      {"GET", "/api/tournaments/*/changes", Holder, list_edits},
      {"POST", "/api/tournaments/*/changes/*/undo", Holder, undo_one_edit},
  };
}

}  // namespace tafl::server
