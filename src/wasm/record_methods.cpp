#include "notation/move_text.hpp"
#include "notation/records/reader.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "wasm/methods.hpp"
#include "wasm/records.hpp"
#include "wasm/values.hpp"

namespace tafl::wasm {
namespace {

Json record_json(const LoadedGame& loaded, std::span<const RuleSet> presets) {
  const Record& record = loaded.record;
  const RuleSet& rules = record.rules->set();
  Json json{{"rules", rules_string(rules)},
            {"source", otg_text(record)},
            {"moves", Json::array()},
            {"comments", Json::object()}};
  for (const Side side : kSides) json["names"][side_name(side)] = record.tag(side_name(side));
  if (!record.comment.empty()) json["comments"]["0"] = record.comment;
  for (const RecordedMove& move : record.moves) {
    json["moves"].push_back(move_text(move.move));
    if (!move.comment.empty())
      json["comments"][std::to_string(json["moves"].size())] = move.comment;
  }
  const Outcome ending = loaded.game.is_over() ? loaded.game.outcome() : record.result;
  if (ending.is_over()) json["ending"] = ending_json(ending);
  const auto named = std::ranges::find_if(presets, [&](const RuleSet& preset) {
    return preset.start == rules.start && plays_alike(preset, rules);
  });
  if (named != presets.end()) json["preset"] = named->name;
  return json;
}

/// Gives a record the tags, comments and variations of the one it was imported from, as far as
/// their moves still agree.
void keep_annotations(Record& record, const std::string& source) {
  if (source.empty()) return;
  const auto games = read_games(source);
  if (!games) return;
  const Record& original = games->front().record;
  record.tags = original.tags;
  record.comment = original.comment;
  for (std::size_t ply = 0; ply < std::min(record.moves.size(), original.moves.size()); ++ply) {
    if (record.moves[ply].move != original.moves[ply].move) break;
    record.moves[ply] = original.moves[ply];
  }
}

}  // namespace

void add_warnings(const LoadedGame& loaded, Json& list) {
  for (const Problem& warning : loaded.warnings) list.push_back(as_sentence(warning.message()));
}

Record record_from(const Params& params, const Game& game) {
  Record record = record_of(game);
  record.set_tag("date", params.text("date"));
  keep_annotations(record, params.text("source"));
  for (const Side side : kSides)
    record.set_tag(side_name(side), params.at("names").text(side_name(side)));
  return record;
}

Result<Json> read_method(const Request& request) {
  AskingReader reader(request.bytes, request.params);
  Json json{{"games", Json::array()}, {"errors", Json::array()}, {"warnings", Json::array()}};
  while (const auto next = reader.next()) {
    if (*next) {
      json["games"].push_back(record_json(**next, reader.presets()));
      add_warnings(**next, json["warnings"]);
    } else {
      json["errors"].push_back(as_sentence(next->error().message()));
    }
    request.report(json["games"].size());
  }
  return reader.question().value_or(std::move(json));
}

Result<Json> write_method(const Request& request) {
  std::string text;
  for (const Params params : request.params.list("games")) {
    const auto game = params.game();
    if (!game) return tl::unexpected(game.error());
    text += (text.empty() ? "" : "\n") + otg_text(record_from(params, *game));
    request.report(text.size());
  }
  return Json{{"text", text}};
}

}  // namespace tafl::wasm
