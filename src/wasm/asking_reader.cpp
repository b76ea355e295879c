#include "wasm/asking_reader.hpp"

#include "notation/rules_string.hpp"
#include "wasm/methods.hpp"

namespace tafl::wasm {

AskingReader::AskingReader(std::string_view bytes, const Fields& params)
    : answers_(rule_sets_in(params, "answers")) {
  ReadOptions options{
      .presets = rule_sets_in(params, "presets"),
      .ask = [this](int game, const Record& record) { return answer(game, record); }};
  if (const auto text = params.find<std::string>("rules")) {
    Result<RuleSet> rules = parse_rules_string(*text);
    if (rules) options.rules = std::move(*rules);
    if (!rules) params.refuse(rules.error().words);
  }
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

std::optional<Result<LoadedGame>> AskingReader::next() {
  std::optional<GameOrProblem> game = question_ ? std::nullopt : reader_->next();
  if (game && !*game && game->error().is_about_encoding) question_ = Json{{"wanted", "encoding"}};
  if (!game || question_) return std::nullopt;
  if (!*game) return fail(game->error().words());
  for (const Problem& warning : (*game)->warnings) warnings_.push_back(warning.words());
  return std::move(**game);
}

}  // namespace tafl::wasm
