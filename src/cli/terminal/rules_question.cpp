#include "cli/terminal/rules_question.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "cli/english.hpp"
#include "cli/rule_options.hpp"
#include "cli/terminal/console.hpp"
#include "variants/presets.hpp"

namespace tafl::cli {

std::optional<RuleSet> ask_which_rules(std::string_view why,
                                       const std::vector<std::string>& names) {
  if (!is_interactive() || isatty(STDERR_FILENO) == 0) return std::nullopt;
  std::fflush(stdout);
  // The line may hold a long run's progress.
  fmt::print(stderr, "\r\x1b[K{}.\n", why);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Variant* const preset = find_preset(names[i]);
    fmt::print(stderr, "{:>3}  {:16} {}\n", i + 1, names[i],
               preset != nullptr ? preset->summary : "");
  }
  // There is no usual answer: Enter alone would make a guess of it again.
  while (auto answer = ask_aside("Which rules was it played under, by number or name?")) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (*answer == std::to_string(i + 1)) *answer = names[i];
    }
    if (answer->empty()) continue;
    Result<RuleSet> rules = resolve_rules(*answer, read_rules_text);
    if (rules) return std::move(*rules);
    fmt::print(stderr, "{}\n", as_sentence(rules.error().message));
  }
  return std::nullopt;
}

}  // namespace tafl::cli
