#pragma once

#include <string>

#include "store/backup.hpp"

namespace tafl::cli {

/// Names, on standard error, whatever damage has kept out of the copy. Returns "N games".
std::string report_copy(const store::BackupReport& report);

}  // namespace tafl::cli
