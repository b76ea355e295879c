#include "cli/terminal/questions.hpp"

#include <fmt/format.h>

#include <functional>

#include "cli/command.hpp"
#include "cli/english.hpp"
#include "cli/rule_options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/rules_page.hpp"
#include "notation/records/text.hpp"
#include "variants/presets.hpp"

namespace tafl::cli {
namespace {

/// Asks until `take` accepts an answer without throwing a Failure. An empty one means `usual`.
bool ask_until_taken(std::string_view question, const std::string& usual,
                     const std::function<void(const std::string&)>& take) {
  while (const auto line = ask(fmt::format("{} [{}]", question, usual))) {
    try {
      take(line->empty() ? usual : *line);
      return true;
    } catch (const Failure& failure) {
      fmt::print("{}", wrapped(as_sentence(failure.what())));
    }
  }
  return false;
}

}  // namespace

bool ask_for_players(Sitting& sitting) {
  using enum PlayerKind;
  fmt::print(
      "\nThe attackers hunt the king; the defenders bring him to safety.\n"
      "  1  Play the attackers, against the computer\n"
      "  2  Play the defenders, against the computer\n"
      "  3  Two people at this keyboard\n");
  return ask_until_taken("Who plays?", "1", [&](const std::string& typed) {
    const std::string answer = records::in_small_letters(typed);
    const auto means = [&](std::string_view number, std::string_view word) {
      return answer == number || word.starts_with(answer);
    };
    if (means("1", "attackers")) {
      sitting.players = {Human, Computer};
    } else if (means("2", "defenders")) {
      sitting.players = {Computer, Human};
    } else if (means("3", "two")) {
      sitting.players = {Human, Human};
    } else {
      throw Failure("answer 1, 2 or 3");
    }
  });
}

bool ask_for_level(Sitting& sitting) {
  const std::string question = fmt::format("\nLevel, from {} (a beginner) to {} (very hard)?",
                                           kWeakestLevel, kStrongestLevel);
  return ask_until_taken(question, std::to_string(kDefaultLevel),
                         [&](const std::string& answer) { sitting.level = level_from(answer); });
}

bool ask_for_match(Sitting& sitting) {
  const auto match = ask_yes_no("\nPlay a match of two games, with the sides swapped?", false);
  sitting.is_match = match.value_or(false);
  if (!sitting.is_match) return match.has_value();
  const auto tie_break = ask_yes_no("If each wins one, does the quicker win take it?", false);
  sitting.tie_break = tie_break.value_or(false);
  return tie_break.has_value();
}

std::optional<RuleSet> ask_for_rules() {
  std::vector<std::string> names;
  for (const Variant& preset : presets()) names.push_back(preset.rules.name);
  fmt::print("\n{}", wrapped(english(list_of(names)) + ".", "Games: "));
  RuleSet rules;
  const auto take_game = [&](const std::string& answer) {
    rules = value_or_fail(resolve_rules(answer, read_rules_text));
  };
  if (!ask_until_taken("Which game?", std::string(kDefaultPreset), take_game)) return std::nullopt;
  if (rules.name != kDefaultPreset) return rules;

  fmt::print("\n{}", switches_page(rules, /*only_variations=*/true));
  const auto take_switches = [&](const std::string& answer) {
    const std::string words = records::in_small_letters(answer);
    if (words == "none" || words == "no" || words == "n") return;
    rules = value_or_fail(apply_choices(rules, {.with = {answer}}));
  };
  if (!ask_until_taken("House rules, by number or name?", "none", take_switches))
    return std::nullopt;
  return rules;
}

}  // namespace tafl::cli
