#include "notation/rules_string.hpp"
#include "wasm/records.hpp"

namespace tafl::wasm {
namespace {

std::vector<RuleSet> rule_sets_at(const Params& params, std::string_view key) {
  std::vector<RuleSet> all;
  for (const std::string& text : params.texts(key)) {
    if (auto rules = parse_rules_string(text)) all.push_back(std::move(*rules));
  }
  return all;
}

}  // namespace

AskingReader::AskingReader(std::string_view bytes, const Params& params)
    : presets_(rule_sets_at(params, "presets")), answers_(rule_sets_at(params, "answers")) {
  ReadOptions options{.presets = presets_, .ask = [this](int game, const Record& record) {
                        return answer(game, record);
                      }};
  if (auto rules = parse_rules_string(params.text("rules"))) options.rules = std::move(*rules);
  reader_.emplace(bytes, std::move(options));
}

std::optional<RuleSet> AskingReader::answer(int game, const Record& record) {
  if (answers_.empty()) {
    question_ = Json{{"wanted", "rules"}, {"game", game}, {"presets", record.possible_rules}};
    return std::nullopt;
  }
  RuleSet first = std::move(answers_.front());
  answers_.erase(answers_.begin());
  return first;
}

std::optional<GameOrProblem> AskingReader::next() {
  if (question_) return std::nullopt;
  std::optional<GameOrProblem> game = reader_->next();
  if (game && !*game && game->error().is_about_encoding) question_ = Json{{"wanted", "encoding"}};
  return question_ ? std::nullopt : std::move(game);
}

}  // namespace tafl::wasm
