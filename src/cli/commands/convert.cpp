#include <fmt/core.h>

#include "cli/record_input.hpp"
#include "notation/records/writer.hpp"

namespace tafl::cli::convert_command {
namespace {

int print_lists(const Arguments& arguments) {
  std::optional<Record> last;
  const int status = for_each_game(arguments, OpenRules::Guess, [&](const LoadedGame& loaded) {
    if (last) fmt::print("{}", list_text(*last, /*is_followed=*/true));
    last = loaded.record;
  });
  if (last) fmt::print("{}", list_text(*last));
  return status;
}

int run(const Arguments& arguments) {
  const std::string format = arguments.choice("--to", {"otg", "pgn", "list"});
  if (format == "list") return print_lists(arguments);
  const auto text_of = format == "otg" ? otg_text : pgn_text;
  return for_each_game(arguments, OpenRules::Guess,
                       [&](const LoadedGame& loaded) { fmt::print("{}", text_of(loaded.record)); });
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "FILE", .help = "Games in any format, or - for standard input", .required = true},
      {.name = "--to", .value = "FORMAT", .help = "otg, pgn or list", .required = true},
  };
  return {"convert", "Write games as OpenTafl records, PGN or plain lists of moves",
          "tafl convert games.csv --to pgn", options + record_options(), run};
}

}  // namespace tafl::cli::convert_command
