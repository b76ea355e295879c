#include "notation/records/day.hpp"

#include <fmt/core.h>

#include <array>

#include "rules/whole_number.hpp"

namespace tafl {

std::string day_of(std::string_view date) {
  constexpr int kMonths = 12;
  constexpr int kDays = 31;
  constexpr int kFirstYear = 1000;
  date = date.substr(0, date.find_first_of(" T"));
  const bool has_dots = date.find('.') != date.npos;
  std::array<int, 3> parts{};
  for (int& part : parts) {
    const std::string_view text = date.substr(0, date.find_first_of("./-"));
    part = parse_whole_number<std::uint16_t>(text).value_or(0);
    date.remove_prefix(std::min(text.size() + 1, date.size()));
  }
  auto [year, month, day] = parts;
  if (day >= kFirstYear) {
    std::swap(year, day);
    if (!has_dots && day <= kMonths && month <= kMonths && day != month) return {};
    if (month > kMonths) std::swap(month, day);
  }
  if (year < kFirstYear || year >= 10 * kFirstYear) return {};
  if (month < 1 || month > kMonths) return std::to_string(year);
  if (day < 1 || day > kDays) return fmt::format("{}-{:02}", year, month);
  return fmt::format("{}-{:02}-{:02}", year, month, day);
}

}  // namespace tafl
