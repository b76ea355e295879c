#include "server/api/tournament_views.hpp"

#include "server/api/terms.hpp"
#include "store/queries.hpp"
#include "tournament/plan_json.hpp"
#include "tournament/sheet_json.hpp"
#include "tournament/table.hpp"
#include "tournament/view_json.hpp"

namespace tafl::server {

namespace {

/// A deadline may forfeit hundreds, of which the log gives the number.
constexpr std::size_t kMostGamesInLine = 2;

Json heading_json(World& world, const Tournament& tournament) {
  const store::Heading& heading = tournament.heading;
  const auto club = world.store.row<store::ClubRow>(heading.club);
  const bool is_for_round = heading.deadline && tournament.open_round();
  return {
      {"id", heading.id},
      {"name", heading.name},
      {"created", heading.created},
      {"version", heading.version},
      {"rules", tournament.rules},
      {"clock", time_control_json(tournament.time)},
      {"rated", !heading.rated_in.empty()},
      {"club", club ? Json{{"id", club->id}, {"name", club->name}} : Json()},
      {"round_minutes", heading.round_minutes},
      {"deadline",
       is_for_round ? Json{{"round", std::min(heading.closed_round + 1, tournament.last_round())},
                           {"time", heading.deadline}}
                    : Json()}};
}

}  // namespace

Json tournament_state(World& world, const Tournament& tournament) {
  Json json = view_json(tournament.sheet());
  json.update(heading_json(world, tournament));
  json.update(plan_json(tournament.plan));
  json["players"] = entrants_json(tournament.sheet());
  const tournament::CrossTable against = cross_table(tournament.sheet());
  for (Json& line : json["standings"]) line["against"] = against[line["player"].get<std::size_t>()];
  return json;
}

Json tournament_sheet(World& world, const Tournament& tournament) {
  Json json = heading_json(world, tournament);
  json["sheet"] = sheet_json(tournament.sheet());
  return json;
}

Json edit_json(World& world, const EditRow& edit) {
  const auto games = world.store.all(store::kGamesOfEdit, {edit.tournament, edit.number});
  const bool is_rename = edit.kind == EditRow::Kind::Rename;
  Json json{{"number", edit.number},
            {"created", edit.created},
            {"kind", edit_name(edit.kind)},
            {"by", text_or_null(edit.author.empty() ? edit.author_name
                                                    : world.players.name_of(edit.author))},
            {"player", edit.entrant},
            {"round", edit.round},
            {"former_name", text_or_null(is_rename ? edit.before : "")},
            {"undone", edit.is_undone},
            {"game_count", games.size()},
            {"games", Json::array()}};
  for (const store::EditedGameRow& game :
       std::span(games).first(std::min(games.size(), kMostGamesInLine))) {
    json["games"].push_back({{"round", game.round},
                             {"first", game.first},
                             {"second", game.second},
                             {"game", game.leg},
                             {"before", result_json(game.before)},
                             {"after", result_json(game.after)}});
  }
  return json;
}

}  // namespace tafl::server
