#include "cli/terminal/rules_page.hpp"

#include <fmt/core.h>

#include "notation/rules_words.hpp"
#include "rules/switches.hpp"

namespace tafl::cli {

std::string wrapped(std::string_view text, std::string_view lead) {
  constexpr std::size_t kColumns = 79;
  const std::size_t room = kColumns - lead.size();
  std::string lines(lead);
  while (text.size() > room) {
    std::size_t end = text.rfind(' ', room);
    if (end == std::string_view::npos) end = text.find(' ');
    if (end == std::string_view::npos) break;
    lines.append(text.substr(0, end)).append("\n").append(lead.size(), ' ');
    text.remove_prefix(end + 1);
  }
  return lines.append(text).append("\n");
}

std::string rules_page(const RuleSet& rules) {
  std::string page;
  for (const RulesSection& section : describe_rules(rules)) {
    page += fmt::format("\n{}\n", section.heading);
    for (const std::string& sentence : section.sentences) page += wrapped(sentence, "  - ");
  }
  return page;
}

std::string switches_page(const RuleSet& rules, bool only_variations) {
  std::string page;
  for (const SwitchInfo& entry : switches()) {
    if (only_variations && entry.variation == 0) continue;
    page += wrapped(entry.effect,
                    fmt::format("  {} {:1} {:{}}", has_switch(rules, entry.id) ? '*' : ' ',
                                entry.variation == 0 ? "" : std::to_string(entry.variation),
                                entry.name, only_variations ? 18 : 27));
  }
  return page;
}

}  // namespace tafl::cli
