#include "variants/toml_document.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

namespace tafl {
namespace {

/// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr int kMostDotsOnALine = 200;

Result<void> check_dots(std::string_view text) {
  int line = 1;
  int dots = 0;
  for (const char letter : text) {
    if (letter == '.' && ++dots > kMostDotsOnALine) {
      return fail(fmt::format("line {}: a line may have {} dots at most", line, kMostDotsOnALine));
    }
    if (letter != '\n') continue;
    ++line;
    dots = 0;
  }
  return {};
}

TomlValue plain_value(const toml::node& node, int depth) {
  using enum TomlValue::Type;
  constexpr int kDeepest = 8;
  TomlValue value{.line = static_cast<int>(node.source().begin.line)};
  if (depth > kDeepest) return value;
  if (const auto* text = node.as_string()) {
    value.type = Text;
    value.text = text->get();
  } else if (const auto* number = node.as_integer()) {
    value.type = Number;
    value.number = number->get();
  } else if (const auto* boolean = node.as_boolean()) {
    value.type = Boolean;
    value.boolean = boolean->get();
  } else if (const auto* list = node.as_array()) {
    value.type = List;
    for (const toml::node& item : *list) value.items.push_back(plain_value(item, depth + 1));
  } else if (const auto* table = node.as_table()) {
    value.type = Table;
    for (const auto& [key, item] : *table) {
      value.items.push_back(plain_value(item, depth + 1));
      value.items.back().key = key.str();
    }
    std::ranges::sort(value.items, {}, &TomlValue::line);
  }
  return value;
}

}  // namespace

const TomlValue* TomlValue::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &TomlValue::key);
  return found == items.end() ? nullptr : &*found;
}

Result<TomlValue> parse_toml(std::string_view text) {
  if (auto checked = check_dots(text); !checked) return tl::unexpected(checked.error());
  try {
    return plain_value(toml::parse(text), 0);
  } catch (const toml::parse_error& error) {
    return fail(fmt::format("line {}: {}", error.source().begin.line, error.description()));
  }
}

}  // namespace tafl
