#include <fmt/format.h>

#include "cli/rule_options.hpp"
#include "cli/terminal/rules_page.hpp"
#include "lab/training/mixture.hpp"
#include "notation/rules_string.hpp"
#include "rules/layouts.hpp"
#include "rules/rules_key.hpp"
#include "variants/presets.hpp"
#include "variants/variant_json.hpp"

namespace tafl::cli::rules_command {
namespace {

void list_presets() {
  fmt::print("Presets, for --rules (* checked against real games)\n");
  for (const Variant& preset : presets()) {
    const std::string size = fmt::format("{0}x{0}", preset.rules.size());
    fmt::print("{}",
               wrapped(preset.summary, fmt::format("  {} {:16}{:7}", preset.checked ? '*' : ' ',
                                                   preset.rules.name, size)));
  }
  fmt::print("\nLayouts, for --layout (--size takes the first of each size)\n");
  for (const Layout& layout : layouts()) {
    fmt::print("    {0:16}{1}x{1}{2}\n", layout.name, layout.size,
               layout.is_ours ? ", our own design" : "");
  }
}

/// The variant that the flags choose. Once they change it, nothing said of the original holds.
Variant chosen_variant(const Arguments& arguments) {
  Variant named = named_variant(arguments);
  const RuleSet rules = value_or_fail(apply_choices(named.rules, rule_choices(arguments)));
  if (rules == named.rules) return named;
  return {.rules = rules, .title = rules_label(rules)};
}

void describe(const Variant& variant) {
  fmt::print("{}\n", variant.title);
  if (!variant.summary.empty()) fmt::print("{}", wrapped(variant.summary));
  if (!variant.source.empty()) fmt::print("{}", wrapped(variant.source, "Source: "));
  fmt::print("Checked against real games: {}\n", variant.checked ? "yes" : "no");
  fmt::print("{}", rules_page(variant.rules));
  fmt::print("\nSwitches, for --with and --without (* in force)\n{}", switches_page(variant.rules));
  fmt::print("\nRules string\n{}\n", rules_string(variant.rules));
}

int run(const Arguments& arguments) {
  const Variant variant = chosen_variant(arguments);
  const bool json = arguments.has("--json");
  if (arguments.has("--list") && json) {
    for (const Variant& preset : presets()) fmt::print("{}\n", json_text(preset));
  } else if (arguments.has("--list")) {
    list_presets();
  } else if (arguments.has("--unseen")) {
    Random random(1);
    for (int left = arguments.integer("--unseen", 1, 1, 100'000); left > 0; --left)
      fmt::print("{}\n", rules_string(draw_unseen_rules(random)));
  } else if (json) {
    fmt::print("{}\n", json_text(variant));
  } else if (arguments.has("--opentafl")) {
    const std::string plain = opentafl_rules_string(variant.rules);
    if (RulesKey(value_or_fail(parse_rules_string(plain))) != RulesKey(variant.rules)) {
      fmt::print(stderr, "OpenTafl cannot express all of these rules. These are the nearest.\n");
    }
    fmt::print("{}\n", plain);
  } else if (arguments.has("--string")) {
    fmt::print("{}\n", rules_string(variant.rules));
  } else {
    describe(variant);
  }
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--list", "", "List the presets and the layouts"},
      {"--json", "", "Print one JSON object for the rules, or with --list one for each preset"},
      {"--string", "", "Print the rules string alone"},
      {"--opentafl", "", "Print the rules string without our extension keys"},
      {"--unseen", "N",
       "Print N random rules strings that self-play never draws, to test a net on"},
  };
  return {"rules", "Show the rules in plain words, with the switches and the named games",
          "tafl rules --rules copenhagen", options + rule_options(), run};
}

}  // namespace tafl::cli::rules_command
