#include "engine/protocols/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "rules/whole_number.hpp"
#include "words/unknown_name.hpp"

namespace tafl {

WordReader::WordReader(std::string_view text, std::string_view separators)
    : rest_(text.substr(0, text.find_last_not_of(separators) + 1)), separators_(separators) {
  skip_separators();
}

void WordReader::skip_separators() {
  rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(separators_)));
}

std::string_view WordReader::peek() const {
  return rest_.substr(0, rest_.find_first_of(separators_));
}

std::string_view WordReader::next() {
  const std::string_view word = peek();
  rest_.remove_prefix(word.size());
  skip_separators();
  return word;
}

bool WordReader::skip(std::string_view word) {
  if (peek() != word) return false;
  next();
  return true;
}

std::int64_t WordReader::number(std::string_view what, std::int64_t least, std::int64_t most) {
  const std::string_view word = next();
  const auto value = parse_whole_number<std::int64_t>(word);
  if (!value || *value < least || *value > most) {
    throw BadMessage(fmt::format("{} must be a whole number from {} to {}, not '{}'", what, least,
                                 most, excerpt(word)));
  }
  return *value;
}

std::size_t WordReader::choice(std::string_view what, const std::vector<std::string_view>& known) {
  const std::string_view word = next();
  const auto found = std::ranges::find(known, word);
  if (found == known.end()) throw BadMessage(english_clause(unknown_name(what, word, known)));
  return found - known.begin();
}

std::string ascii_lower(std::string_view text) {
  std::string lower;
  for (const unsigned char letter : text) lower += static_cast<char>(std::tolower(letter));
  return lower;
}

std::string ascii_upper(std::string_view text) {
  std::string upper;
  for (const unsigned char letter : text) upper += static_cast<char>(std::toupper(letter));
  return upper;
}

}  // namespace tafl
