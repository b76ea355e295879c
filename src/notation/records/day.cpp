#include "notation/records/day.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "notation/records/text.hpp"
#include "rules/whole_number.hpp"

namespace tafl {
namespace {

constexpr int kFirstYear = 1000;
constexpr int kMonthsInAYear = 12;
constexpr int kMostDaysInAMonth = 31;

/// The first three numbers or names of a date. One that is unknown is 0.
struct DateParts {
  std::array<int, 3> numbers{};
  int named_month = -1;  // Its place among them.

  explicit DateParts(std::string_view date) {
    constexpr std::array kNames{"jan", "feb", "mar", "apr", "may", "jun",
                                "jul", "aug", "sep", "oct", "nov", "dec"};
    constexpr std::string_view kGaps = " ,./-";
    for (int place = 0; place < std::ssize(numbers); ++place) {
      date.remove_prefix(std::min(date.find_first_not_of(kGaps), date.size()));
      const std::string_view part = date.substr(0, date.find_first_of(kGaps));
      date.remove_prefix(part.size());
      const std::string start = records::in_small_letters(part.substr(0, 3));
      const auto month = std::ranges::find(kNames, start) - kNames.begin();
      if (month < std::ssize(kNames)) {
        numbers[place] = static_cast<int>(month) + 1;
        named_month = place;
      } else {
        // A time may follow the day without a gap.
        numbers[place] =
            parse_whole_number<std::uint16_t>(part.substr(0, part.find('T'))).value_or(0);
      }
    }
  }
};

std::string day_text(int year, int month, int day) {
  if (month < 1 || month > kMonthsInAYear) return std::to_string(year);
  if (day < 1 || day > kMostDaysInAMonth) return fmt::format("{}-{:02}", year, month);
  return fmt::format("{}-{:02}-{:02}", year, month, day);
}

std::string spreadsheet_day(int count) {
  using namespace std::chrono;
  const year_month_day date(sys_days(year(1899) / December / 30) + days(count));
  return day_text(static_cast<int>(date.year()),
                  static_cast<int>(static_cast<unsigned>(date.month())),
                  static_cast<int>(static_cast<unsigned>(date.day())));
}

}  // namespace

std::string day_of(std::string_view date) {
  const DateParts parts(date);
  const auto [first, second, last] = parts.numbers;
  if (first >= 10 * kFirstYear) return spreadsheet_day(first);
  if (first >= kFirstYear) return day_text(first, second, last);
  if (last < kFirstYear || last >= 10 * kFirstYear) return {};
  if (parts.named_month == 0 || second > kMonthsInAYear) return day_text(last, first, second);
  const bool day_is_first = parts.named_month == 1 || date.find('.') != date.npos ||
                            first > kMonthsInAYear || first == second;
  return day_is_first ? day_text(last, second, first) : "";
}

}  // namespace tafl
