#pragma once

#include <string>

// Rough amounts, for a person who is to decide whether to wait.

namespace tafl::cli {

/// "770 million", "3.1e+14".
std::string count_text(double count);
/// "770 MB", "3.4 GB".
std::string bytes_text(double bytes);
/// "40 seconds", "7 minutes".
std::string duration_text(double seconds);

}  // namespace tafl::cli
