#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace tafl {

/// The number that `text` spells, if it holds nothing else and the number fits.
template <std::integral Number>
std::optional<Number> parse_whole_number(std::string_view text, int base = 10) {
  Number number{};
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number, base);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

}  // namespace tafl
