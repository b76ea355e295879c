#include "tournament/view_json.hpp"

#include "tournament/course.hpp"
#include "tournament/groups.hpp"
#include "tournament/knockout.hpp"

namespace tafl::tournament {

namespace {

Json pairings_json(const Sheet& sheet) {
  Json all = Json::array();
  int round = 0;
  int board = 0;
  for (const Pairing& pairing : sheet.pairings) {
    if (std::exchange(round, pairing.round) != pairing.round) board = 0;
    Json json;
    json["round"] = pairing.round;
    json["board"] = pairing.second ? Json(++board) : Json();
    json["first"] = pairing.first;
    json["second"] = pairing.second;
    json["points"] = points_of(pairing, sheet.plan);
    for (const Slot& slot : std::span(pairing.slots).first(sheet.plan.games()))
      json["games"].emplace_back(result_json(slot.result))["id"] = text_or_null(slot.game);
    if (sheet.plan.format == Format::Groups) json["group"] = pairing.group;
    if (pairing.has_report()) json["reports"] = reports_json(pairing, sheet.plan);
    all.push_back(std::move(json));
  }
  return all;
}

Json table_json(const Table& table) {
  Json lines = Json::array();
  for (const Standing& standing : table) {
    Json& line = lines.emplace_back();
    line["player"] = standing.entrant;
    line["rank"] = standing.rank;
    line["points"] = standing.points;
    line["head_to_head"] = standing.head_to_head;
    line["sonneborn_berger"] = standing.sonneborn_berger;
    line["buchholz"] = standing.buchholz;
    line["quickest_win"] = standing.quickest_win;
    line["game_wins"] = standing.game_wins;
  }
  return lines;
}

Json stages_json(const Sheet& sheet) {
  Json stages = Json::array();
  for (int draw = 0; draw < sheet.draw_count(); ++draw) {
    Json& stage = stages.emplace_back();
    stage["first_round"] = sheet.pairings_of(draw).front().round;
    stage["last_round"] = sheet.pairings_of(draw).back().round;
    for (const Table& table : group_tables(sheet, draw))
      stage["groups"].push_back(table_json(table));
  }
  return stages;
}

Json bracket_json(const Sheet& sheet) {
  Json rounds = Json::array();
  const Bracket bracket(sheet);
  for (const Bracket::Round& round : bracket.rounds())
    rounds.push_back({{"places", round.places}, {"replay", round.is_replay}});
  return rounds;
}

}  // namespace

Json result_json(const GameResult& result) {
  Json json;
  json["source"] = text_or_null(source_name(result.source));
  json["winner"] = result.winner;
  json["moves"] = result.moves;
  return json;
}

Json entrants_json(const Sheet& sheet) {
  Json all = Json::array();
  for (const Entrant& entrant : sheet.entrants) {
    Json& json = all.emplace_back();
    json["name"] = entrant.name;
    json["withdrawn"] = entrant.withdrawn;
    if (entrant.rating) json["rating"] = entrant.rating;
    if (entrant.is_rated) json["rated"] = true;
    for (int round = 1; round <= kMostSwissRounds; ++round) {
      if (entrant.has_off(round)) json["rounds_off"].push_back(round);
    }
  }
  return all;
}

Json reports_json(const Pairing& pairing, const Plan& plan) {
  Json reports = Json::array();
  for (const GameResults& report : pairing.reports) {
    if (report == GameResults{}) continue;
    Json& games = reports.emplace_back();
    for (const GameResult& result : std::span(report).first(plan.games()))
      games.push_back(result_json(result));
  }
  return reports;
}

Json view_json(const Sheet& sheet) {
  const Progress progress = progress_of(sheet);
  const Format format = sheet.plan.format;
  Json json;
  json["stage"] = progress == Progress::Entering ? "entering"
                  : progress == Progress::Over   ? "over"
                                                 : "playing";
  json["round_due"] = progress == Progress::RoundDue;
  json["pairings"] = pairings_json(sheet);
  json["standings"] = table_json(standings(sheet));
  if (format == Format::Swiss) json["last_round"] = swiss_rounds(sheet);
  if (format == Format::Groups) json["stages"] = stages_json(sheet);
  if (format == Format::Knockout) json["bracket"] = bracket_json(sheet);
  return json;
}

}  // namespace tafl::tournament
