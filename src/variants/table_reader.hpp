#pragma once

#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/result.hpp"
#include "variants/toml_document.hpp"

namespace tafl {

/// A fault in a rules file, with its line. It never leaves parse_rules_file.
class RulesFileError : public std::runtime_error {
 public:
  RulesFileError(const TomlValue& where, std::string_view message);
};

/// The value of a result, or its error as a fault at `where`.
template <typename T>
T value_at(const TomlValue& where, Result<T> result) {
  if (!result) throw RulesFileError(where, result.error().message);
  return std::move(*result);
}

/// Which of `names` a value is. `kind` says what they are names of.
std::size_t index_among(const TomlValue& value, std::string_view kind,
                        const std::vector<std::string_view>& names);

/// Typed access to one table of a rules file. Each `read` leaves its target alone if the key is
/// absent, which is how a file inherits.
class TableReader {
 public:
  /// Throws unless `table` is null or a table whose keys are all among `keys`.
  TableReader(const TomlValue* table, const std::vector<std::string_view>& keys);

  [[nodiscard]] const TomlValue* find(std::string_view key) const;

  void read(std::string_view key, bool& target) const;
  void read(std::string_view key, int& target, int least, int most) const;
  void read(std::string_view key, std::string& target) const;

  /// One of some words, each of which stands for a value.
  template <typename Value>
  void read(std::string_view key, Value& target,
            std::initializer_list<std::pair<std::string_view, Value>> words) const {
    const TomlValue* const value = find(key);
    if (value == nullptr) return;
    std::vector<std::string_view> names;
    for (const auto& word : words) names.push_back(word.first);
    target = words.begin()[index_among(*value, key, names)].second;
  }

 private:
  const TomlValue* table_;
};

const std::string& text_of(const TomlValue& value);

/// The items of a list. Any other value is a list of itself.
std::vector<TomlValue> items_of(const TomlValue& value);

}  // namespace tafl
