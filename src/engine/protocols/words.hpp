#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "rules/result.hpp"

namespace tafl {

/// A message that cannot be obeyed. Each protocol has its own way to say so, and goes on.
class BadMessage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename T>
T or_bad_message(Result<T> result) {
  if (!result) throw BadMessage(result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// A line of a protocol, read a word at a time. The text must outlive it.
class WordReader {
 public:
  explicit WordReader(std::string_view text, std::string_view separators = " \t\r");

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  /// All that has not been read, without separators at its ends.
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// Both give an empty word at the end.
  [[nodiscard]] std::string_view peek() const;
  std::string_view next();
  /// Reads the next word only if it is this one.
  bool skip(std::string_view word);

  /// The next word, as the value of `what`. Throws BadMessage unless it is in range.
  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most);
  /// The place of the next word among `known`. Throws BadMessage if it is none of them.
  std::size_t choice(std::string_view what, const std::vector<std::string_view>& known);
  /// The same, among pairs of a name and a value.
  template <typename Table>
  const auto& lookup(std::string_view what, const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& entry : table) names.push_back(entry.first);
    return table[choice(what, names)].second;
  }

 private:
  void skip_separators();

  std::string_view rest_;
  std::string_view separators_;
};

std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

}  // namespace tafl
