#include <fmt/core.h>

#include <map>

#include "cli/english.hpp"
#include "cli/record_input.hpp"
#include "notation/diagram.hpp"
#include "notation/game_words.hpp"
#include "notation/records/replay_json.hpp"
#include "notation/records/stated_result.hpp"
#include "notation/records/writer.hpp"
#include "notation/rules_string.hpp"
#include "variants/presets.hpp"

namespace tafl::cli::replay_command {
namespace {

/// What --rules would take to give these rules: a preset's name where that is enough.
std::string rules_argument(const RuleSet& rules) {
  const Variant* const named = find_preset(rules.name);
  const Variant* const preset =
      named != nullptr && named->rules == rules ? named : matching_preset(rules);
  const bool is_enough = preset != nullptr && preset->rules.move_limit == rules.move_limit;
  return is_enough ? preset->rules.name : rules_string(rules);
}

int print_json(const Arguments& arguments) {
  std::shared_ptr<const Rules> rules;
  std::string argument;
  return for_each_game(arguments, OpenRules::Guess, [&](const LoadedGame& loaded) {
    if (rules != loaded.record.rules) argument = rules_argument(loaded.game.rule_set());
    rules = loaded.record.rules;
    fmt::print("{}\n", game_json_text(loaded, argument));
  });
}

std::string result_line(const LoadedGame& loaded) {
  if (loaded.game.is_over()) return outcome_text(loaded.game);
  if (loaded.record.result.is_over()) {
    return records::result_phrase(loaded.record.result) + ", as the record states.";
  }
  return fmt::format("Unfinished: the {} are to move.", side_name(loaded.game.turn()));
}

std::string guess_note(const Record& record) {
  const std::vector<std::string>& names = record.possible_rules;
  if (!record.has_open_rules()) return names.empty() ? "" : " (guessed)";
  return fmt::format(" (guessed; or {})",
                     english(list_of(std::span(names).subspan(1), PhraseList::Joint::Or)));
}

void print_game(const LoadedGame& loaded) {
  const Record& record = loaded.record;
  fmt::print("{}Game {}: {}{}, {}\n", loaded.number > 1 ? "\n" : "", loaded.number,
             rules_label(record.rules->set()), guess_note(record),
             counted(loaded.game.ply(), "move"));
  for (const Tag& tag : record.tags) fmt::print("  {}: {}\n", tag.name, tag.value);
  fmt::print("\n{}\n{}{}\n", numbered_moves_text(record),
             diagram_text(loaded.game.position(), marks_of(loaded.game)), result_line(loaded));
}

int print_summary(const Arguments& arguments) {
  std::map<Reason, int> endings;
  int games = 0;
  std::int64_t moves = 0;
  const int status = for_each_game(arguments, OpenRules::Guess, [&](const LoadedGame& loaded) {
    ++games;
    moves += loaded.game.ply();
    ++endings[loaded.game.outcome().reason];
  });
  fmt::print("{}, {} moves\n", counted(games, "game"), moves);
  for (const auto& [reason, count] : endings) {
    fmt::print("{:>9}  {}\n", count,
               reason == Reason::None ? "not ended by rule" : reason_name(reason));
  }
  return status;
}

int run(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.has("--summary")) {
    throw Failure("--json and --summary cannot be given together");
  }
  if (arguments.has("--json")) return print_json(arguments);
  return arguments.has("--summary") ? print_summary(arguments)
                                    : for_each_game(arguments, OpenRules::Guess, print_game);
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "FILE",
       .help = "Games as .otg, PGN, CSV, JSON or pasted text, or - for standard input",
       .required = true},
      {"--json", "", "One object a game, with every move and capture"},
      {"--summary", "", "Only count the games and their endings"},
  };
  return {"replay", "Check recorded games against the rules and show how they ended",
          "tafl replay game.otg", options + record_options(), run};
}

}  // namespace tafl::cli::replay_command
