#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/result.hpp"

// A TOML file as plain data, so that one source file alone pays for compiling toml++.

namespace tafl {

struct TomlValue {
  enum class Type : std::uint8_t { Text, Number, Boolean, List, Table, Other };

  Type type = Type::Other;
  int line = 0;
  std::string key;  // Its name in the table that holds it.
  std::string text;
  std::int64_t number = 0;
  bool boolean = false;
  std::vector<TomlValue> items;  // Of a list or a table, in the order of the file.

  /// The entry of a table, or null.
  [[nodiscard]] const TomlValue* find(std::string_view name) const;
};

/// The file's outermost table. An error begins with "line N: ".
Result<TomlValue> parse_toml(std::string_view text);

}  // namespace tafl
