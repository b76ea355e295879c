#include "rules/result.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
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

/// The length of the printable UTF-8 character that `text` begins with, or 0.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t i) -> unsigned {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
  };
  const auto length =
      static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
  if (length == 0) return byte(0) >= ' ' && byte(0) <= '~' ? 1 : 0;
  if (length == 1 || length > 4) return 0;
  unsigned code = byte(0) & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte(i) & 0x3F);
  }
  constexpr std::array<unsigned, 5> kLeastOfLength{0, 0, 0xA0, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= kLeastOfLength[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    shown += length == 0 ? "?" : text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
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
