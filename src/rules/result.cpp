#include "rules/result.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <numeric>
#include <vector>

namespace tafl {
namespace {

constexpr std::size_t kLongestQuotedName = 60;

bool same_letter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (same_letter(letter, b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

/// Terminals obey control characters, and XML allows neither those nor U+FFFE and U+FFFF.
bool is_printable(char32_t code) {
  return code >= ' ' && (code <= '~' || code >= 0xA0) && code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid), '?');
  std::string shown;
  for (auto next = valid.begin(); next != valid.end();) {
    const char32_t code = utf8::unchecked::next(next);
    utf8::unchecked::append(is_printable(code) ? code : '?', std::back_inserter(shown));
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  return printable(text.substr(0, kLongestQuotedName)) +
         (text.size() > kLongestQuotedName ? "..." : "");
}

tl::unexpected<Error> fail_unknown(std::string_view kind, std::string_view name,
                                   std::span<const std::string_view> known) {
  const std::string_view shown = name.substr(0, kLongestQuotedName);
  std::string message = "unknown " + std::string(kind) + " '" + excerpt(name) + "'";
  if (known.empty()) return fail(message);

  const auto distance = [&](std::string_view candidate) -> std::size_t {
    const bool abbreviates = shown.size() > 2 && candidate.find(shown) != std::string_view::npos;
    return std::min(edit_distance(shown, candidate), abbreviates ? 2 : kLongestQuotedName);
  };
  const std::string_view nearest = *std::ranges::min_element(known, {}, distance);
  if (distance(nearest) <= std::max<std::size_t>(2, shown.size() / 2)) {
    return fail(message + "; did you mean '" + std::string(nearest) + "'?");
  }
  std::string_view separator = "; choose from ";
  for (const std::string_view candidate : known) {
    message.append(std::exchange(separator, ", ")).append(candidate);
  }
  return fail(message);
}

}  // namespace tafl
