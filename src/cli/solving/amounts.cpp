#include "cli/solving/amounts.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <span>
#include <string_view>

namespace tafl::cli {
namespace {

struct Unit {
  double size;
  std::string_view name;
};

/// In the largest unit of which there are at least two.
std::string in_units(double amount, std::span<const Unit> units) {
  constexpr double kMostInFull = 1e6;
  while (units.size() > 1 && amount < 2 * units.back().size) units = units.first(units.size() - 1);
  const double count = amount / units.back().size;
  if (count >= kMostInFull) return fmt::format("{:.1e}{}", count, units.back().name);
  return fmt::format("{:.{}f}{}", count, count < 10 && units.size() > 1 ? 1 : 0, units.back().name);
}

}  // namespace

std::string count_text(double count) {
  constexpr double kTooManyForWords = 1e12;
  constexpr std::array kUnits{Unit{1, ""}, Unit{1e3, " thousand"}, Unit{1e6, " million"},
                              Unit{1e9, " billion"}};
  return in_units(count, std::span(kUnits).first(count < kTooManyForWords ? kUnits.size() : 1));
}

std::string bytes_text(double bytes) {
  constexpr std::array kUnits{Unit{1e3, " kB"}, Unit{1e6, " MB"}, Unit{1e9, " GB"},
                              Unit{1e12, " TB"}};
  return in_units(bytes, kUnits);
}

std::string duration_text(double seconds) {
  constexpr std::array kUnits{Unit{1, " seconds"}, Unit{60, " minutes"}, Unit{3600, " hours"},
                              Unit{86400, " days"}};
  return in_units(std::max(seconds, 2.0), kUnits);
}

}  // namespace tafl::cli
