#include "cli/english.hpp"

#include <fmt/core.h>

#include <cctype>

#include "rules/square.hpp"

namespace tafl::cli {

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string capitalised(std::string_view text) {
  std::string copy(text);
  if (!copy.empty()) copy[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(copy[0])));
  return copy;
}

std::string as_sentence(const std::string& clause) {
  const bool is_ended = clause.ends_with('.') || clause.ends_with('?');
  // "d9 is off the board" keeps the square's small letter.
  const bool opens_with_square = parse_square(clause.substr(0, clause.find(' '))).has_value();
  return (opens_with_square ? clause : capitalised(clause)) + (is_ended ? "" : ".");
}

std::string percent(double share) {
  return fmt::format("{:.0f}%", 100 * share);
}

}  // namespace tafl::cli
