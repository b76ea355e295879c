#include "notation/records/day.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "study/review/annotation.hpp"
#include "wasm/asking_reader.hpp"
#include "wasm/methods.hpp"

namespace tafl::wasm {
namespace {

Json record_json(const LoadedGame& loaded) {
  const Record& record = loaded.record;
  Json json{{"rules", rules_string(record.rules->set())},
            {"source", otg_text(record)},
            {"day", day_of(record.tag("date"))},
            {"moves", Json::array()},
            {"comments", Json::object()}};
  for (const Side side : kSides) json["names"][side_name(side)] = record.tag(side_name(side));
  if (!record.comment.empty()) json["comments"]["0"] = record.comment;
  for (const RecordedMove& move : record.moves) {
    json["moves"].push_back(move.move);
    if (!move.comment.empty())
      json["comments"][std::to_string(json["moves"].size())] = move.comment;
  }
  const Outcome ending = loaded.game.is_over() ? loaded.game.outcome() : record.result;
  if (ending.is_over()) json["ending"] = {{"winner", ending.winner}, {"reason", ending.reason}};
  return json;
}

Result<Json> read_method(const Request& request) {
  AskingReader reader(request.bytes, request.params);
  Json json{{"games", Json::array()}, {"errors", Json::array()}};
  while (const auto next = reader.next()) {
    *next ? json["games"].push_back(record_json(**next))
          : json["errors"].push_back(next->error().words);
    request.report(json["games"].size());
  }
  json["warnings"] = reader.take_warnings();
  return reader.question().value_or(std::move(json));
}

std::vector<Annotation> annotations_in(const Fields& params) {
  std::vector<Annotation> notes;
  for (const Fields& note :
       params.objects("annotations", {"ply", "judgement", "comment", "betterLine"})) {
    const int judgement = note.has("judgement") ? note.choice("judgement", kJudgementNames) : 0;
    notes.push_back({note.get<int>("ply"), static_cast<Judgement>(judgement),
                     note.get<std::string>("comment"),
                     note.get_if_any<std::vector<Move>>("betterLine")});
  }
  return notes;
}

Record record_in(const Fields& params, const Game& game) {
  Record record = record_of(game);
  record.set_tag("date", params.get_if_any<std::string>("date"));
  if (const auto source = params.find<std::string>("source")) {
    if (const auto games = read_games(*source)) inherit_annotations(record, games->front().record);
  }
  const Fields names = params.object("names", {"attackers", "defenders"});
  for (const Side side : kSides)
    record.set_tag(side_name(side), names.get<std::string>(side_name(side)));
  return params.has("annotations") ? annotated(std::move(record), annotations_in(params)) : record;
}

Result<Json> write_method(const Request& request) {
  std::string text;
  for (const Fields& params : request.params.objects(
           "games", {"rules", "moves", "ending", "names", "date", "source", "annotations"})) {
    const Result<Game> game = game_in(params);
    if (!game) return tl::unexpected(game.error());
    text += (text.empty() ? "" : "\n") + otg_text(record_in(params, *game));
    request.report(text.size());
  }
  return Json{{"text", text}};
}

}  // namespace

Methods record_methods() {
  return {{"read", read_method, {"presets", "rules", "answers"}},
          {"write", write_method, {"games"}}};
}

}  // namespace tafl::wasm
