#include <fmt/core.h>

#include "cli/backup_report.hpp"
#include "cli/data_folder.hpp"

namespace tafl::cli::restore_command {
namespace {

int run(const Arguments& arguments) {
  const std::string file = arguments.text("FILE");
  if (file == "-") throw Failure("a backup comes from a file, and not from standard input");
  const std::string folder = chosen_data_folder(arguments);
  const store::BackupReport report = store::restore(
      folder, file,
      arguments.has("--force") ? store::DamagedBackup::Accept : store::DamagedBackup::Refuse);
  fmt::print("Restored {} to {}\n", report_copy(report), folder);
  if (!report.replaced.empty()) {
    fmt::print("The database that was there is kept in {}\n", report.replaced);
  }
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {.name = "FILE", .help = "A file that tafl backup made", .required = true},
      data_folder_option(),
      {"--force", "", "Restore what can be read of a damaged backup"},
  };
  return {"restore", "Put a backup in place of the server's database, and keep the old one",
          "tafl restore tafl-backup.db", options, run};
}

}  // namespace tafl::cli::restore_command
