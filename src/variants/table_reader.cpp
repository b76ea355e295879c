#include "variants/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "words/unknown_name.hpp"

namespace tafl {

RulesFileError::RulesFileError(const TomlValue& where, std::string_view message)
    : std::runtime_error(fmt::format("line {}: {}", where.line, message)) {}

const std::string& text_of(const TomlValue& value) {
  if (value.type == TomlValue::Type::Text) return value.text;
  throw RulesFileError(value, fmt::format("{} needs text in quotes", value.key));
}

std::vector<TomlValue> items_of(const TomlValue& value) {
  if (value.type != TomlValue::Type::List) return {value};
  std::vector<TomlValue> items = value.items;
  for (TomlValue& item : items) item.key = value.key;
  return items;
}

std::size_t index_among(const TomlValue& value, std::string_view kind,
                        const std::vector<std::string_view>& names) {
  if (value.type != TomlValue::Type::Text) {
    throw RulesFileError(
        value, fmt::format("{} needs one of \"{}\"", value.key, fmt::join(names, "\", \"")));
  }
  const auto found = std::ranges::find(names, value.text);
  if (found != names.end()) return found - names.begin();
  throw RulesFileError(value, english_clause(unknown_name(kind, value.text, names)));
}

TableReader::TableReader(const TomlValue* table, const std::vector<std::string_view>& keys)
    : table_(table) {
  if (table == nullptr) return;
  if (table->type != TomlValue::Type::Table) {
    throw RulesFileError(
        *table, fmt::format("{0} is a table: write [{0}] with its keys ({1}) below", table->key,
                            fmt::join(keys, ", ")));
  }
  for (const TomlValue& entry : table->items) {
    if (std::ranges::find(keys, entry.key) != keys.end()) continue;
    const std::string kind = table->key.empty() ? "key" : fmt::format("[{}] key", table->key);
    throw RulesFileError(entry, english_clause(unknown_name(kind, entry.key, keys)));
  }
}

const TomlValue* TableReader::find(std::string_view key) const {
  return table_ == nullptr ? nullptr : table_->find(key);
}

void TableReader::read(std::string_view key, bool& target) const {
  const TomlValue* const value = find(key);
  if (value == nullptr) return;
  if (value->type != TomlValue::Type::Boolean) {
    throw RulesFileError(*value, fmt::format("{} needs true or false, without quotes", key));
  }
  target = value->boolean;
}

void TableReader::read(std::string_view key, int& target, int least, int most) const {
  const TomlValue* const value = find(key);
  if (value == nullptr) return;
  if (value->type != TomlValue::Type::Number || value->number < least || value->number > most) {
    throw RulesFileError(*value,
                         fmt::format("{} needs a whole number from {} to {}", key, least, most));
  }
  target = static_cast<int>(value->number);
}

void TableReader::read(std::string_view key, std::string& target) const {
  if (const TomlValue* const value = find(key)) target = text_of(*value);
}

}  // namespace tafl
