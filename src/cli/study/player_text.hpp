#pragma once

#include <string>
#include <string_view>

#include "study/report/player_report.hpp"

namespace tafl::cli {

/// For a terminal, without a last line end.
std::string player_text(const PlayerReport& report, std::string_view name);

}  // namespace tafl::cli
