#include <map>

#include "notation/rules_string.hpp"
#include "study/json.hpp"
#include "study/lines.hpp"
#include "wasm/methods.hpp"

namespace tafl::wasm {
namespace {

ReportedGame reported_game_in(const Fields& fields, std::shared_ptr<const Rules> rules) {
  ReportedGame game{std::move(rules), fields.get<Side>("side"), fields.get_if_any<Winner>("winner"),
                    fields.get<std::string>("day")};
  game.first_move = first_move_of(
      after_line(Game(game.rules), fields.get<std::vector<Move>>("opening")), game.side);
  if (fields.has("errors")) game.errors.emplace();
  for (const Fields& error : fields.objects("errors", {"topic"})) {
    std::optional<Topic>& topic = game.errors->emplace_back();
    if (error.has("topic")) topic = static_cast<Topic>(error.choice("topic", kTopicNames));
  }
  return game;
}

Result<Json> report_method(const Request& request) {
  std::map<std::string, std::shared_ptr<const Rules>> compiled;
  std::vector<ReportedGame> games;
  for (const Fields& fields :
       request.params.objects("games", {"rules", "side", "winner", "day", "opening", "errors"})) {
    const auto text = fields.get<std::string>("rules");
    std::shared_ptr<const Rules>& rules = compiled[text];
    if (!rules) {
      const auto made = parse_rules_string(saved_rules_string(text)).and_then(Rules::compile);
      if (!made) return tl::unexpected(made.error());
      rules = *made;
    }
    games.push_back(reported_game_in(fields, rules));
  }
  return Json(report_on(games));
}

}  // namespace

Methods report_methods() {
  return {{"report", report_method, {"games"}}};
}

}  // namespace tafl::wasm
