#include <fmt/core.h>

#include "cli/backup_report.hpp"
#include "cli/data_folder.hpp"

namespace tafl::cli::backup_command {
namespace {

int run(const Arguments& arguments) {
  const std::string file = arguments.text("FILE");
  if (file == "-") throw Failure("a backup goes to a file, and not to standard output");
  const std::string games = report_copy(store::back_up(chosen_data_folder(arguments), file));
  fmt::print("Backed up {} to {}\n", games, file);
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "FILE", .help = "The new file for the copy", .required = true},
      data_folder_option(),
  };
  return {"backup",
          "Copy the server's games, tournaments and players to a file, even while it runs",
          "tafl backup tafl-backup.db", options, run};
}

}  // namespace tafl::cli::backup_command
