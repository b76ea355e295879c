#pragma once

#include <string>

#include "tournament/sheet.hpp"

namespace tafl::server {

/// The cross table for a spreadsheet, in which no name can be taken for a formula.
std::string standings_csv(const tournament::Sheet& sheet);

}  // namespace tafl::server
