#pragma once

#include <string>
#include <string_view>

namespace tafl {

/// A record's date as "2025-12-31", which sorts as text, or as much of that as is known: "2025-12"
/// or "2025". It reads the year first or last, a month's English name, and a spreadsheet's count of
/// days. Empty for anything else, and for "3/4/2025", whose month could be either.
std::string day_of(std::string_view date);

}  // namespace tafl
