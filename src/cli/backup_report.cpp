#include "cli/backup_report.hpp"

#include <fmt/core.h>

#include "rules/result.hpp"

namespace tafl::cli {

std::string report_copy(const store::BackupReport& report) {
  for (const store::Damage& loss : report.copy.lost) {
    fmt::print(stderr, "tafl: the {} {} is damaged, and is left out\n", loss.kind_name(),
               excerpt(loss.id));
  }
  if (report.copy.has_nameless_losses) {
    fmt::print(stderr, "tafl: more is damaged and left out, of which no id can be read\n");
  }
  if (report.has_broken_log) {
    fmt::print(stderr, "tafl: the database's log is damaged, so the latest moves are left out\n");
  }
  return fmt::format("{} game{}", report.copy.games, report.copy.games == 1 ? "" : "s");
}

}  // namespace tafl::cli
