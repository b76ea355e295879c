#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "store/columns.hpp"
#include "store/error.hpp"

namespace tafl::store {

/// Enumerations are stored as words, so that reordering one cannot change a stored game.
template <typename Enum>
struct Words;
template <>
struct Words<Side> {
  static constexpr auto kName = side_name;
  static constexpr Side kLast = Side::Defenders;
};
template <>
struct Words<Winner> {
  static constexpr auto kName = winner_name;
  static constexpr Winner kLast = Winner::Draw;
};
template <>
struct Words<Reason> {
  static constexpr auto kName = reason_name;
  static constexpr Reason kLast = Reason::Forfeit;
};
template <>
struct Words<Offer> {
  static constexpr auto kName = offer_name;
  static constexpr Offer kLast = Offer::Rematch;
};

template <typename T>
concept StoredAsWord = requires { Words<T>::kLast; };

/// A row holds a value that this program never writes.
class BadValue : public StoreError {
 public:
  using StoreError::StoreError;
};

template <StoredAsWord Enum>
Enum from_word(const std::string& word) {
  for (int value = 0; value <= static_cast<int>(Words<Enum>::kLast); ++value) {
    if (Words<Enum>::kName(static_cast<Enum>(value)) == word) return static_cast<Enum>(value);
  }
  throw BadValue(fmt::format("it holds the unknown word '{}'", excerpt(word)));
}

template <typename T>
void bind_value(SQLite::Statement& statement, int place, const T& value) {
  if constexpr (std::is_same_v<T, std::string>) {
    statement.bind(place, value);
  } else if constexpr (StoredAsWord<T>) {
    statement.bind(place, std::string(Words<T>::kName(value)));
  } else if constexpr (std::is_same_v<T, std::optional<Millis>>) {
    value ? bind_value(statement, place, *value) : statement.bind(place);
  } else if constexpr (std::is_same_v<T, Millis>) {
    bind_value(statement, place, value.count());
  } else {
    statement.bind(place, static_cast<std::int64_t>(value));
  }
}

template <typename T>
void read_value(const SQLite::Column& column, T& value) {
  if constexpr (std::is_same_v<T, std::string>) {
    value = column.getString();
  } else if constexpr (StoredAsWord<T>) {
    value = from_word<T>(column.getString());
  } else if constexpr (std::is_same_v<T, std::optional<Millis>>) {
    if (!column.isNull()) value = Millis(column.getInt64());
  } else {
    value = static_cast<T>(column.getInt64());
  }
}

/// Resets a statement when its use ends, however it ends, so that it holds no lock.
class InUse {
 public:
  explicit InUse(SQLite::Statement& statement) : statement_(statement) {}
  InUse(const InUse&) = delete;
  InUse& operator=(const InUse&) = delete;
  ~InUse() { statement_.tryReset(); }

 private:
  SQLite::Statement& statement_;
};

/// Reads and writes the rows of one table.
template <typename Row>
class RowStatements {
 public:
  explicit RowStatements(SQLite::Database& database)
      : select_(database, select_sql()), upsert_(database, upsert_sql()) {}

  /// The rows whose first column is `key`, in the order of their keys.
  std::vector<Row> find(std::string_view key) {
    const InUse use(select_);
    select_.bind(1, std::string(key));
    std::vector<Row> rows;
    while (select_.executeStep()) {
      int place = 0;
      Table<Row>::columns(rows.emplace_back(), [&](std::string_view, auto& value) {
        read_value(select_.getColumn(place++), value);
      });
    }
    return rows;
  }

  void save(const Row& row) {
    const InUse use(upsert_);
    int place = 0;
    Table<Row>::columns(
        row, [&](std::string_view, const auto& value) { bind_value(upsert_, ++place, value); });
    upsert_.exec();
  }

 private:
  static std::vector<std::string_view> names() {
    std::vector<std::string_view> all;
    const Row any;
    Table<Row>::columns(any, [&](std::string_view name, const auto&) { all.push_back(name); });
    return all;
  }

  static std::string select_sql() {
    const auto all = names();
    return fmt::format("SELECT {} FROM {} WHERE {} = ? ORDER BY {}", fmt::join(all, ", "),
                       Table<Row>::kName, all.front(), all[Table<Row>::kKeyColumns - 1]);
  }

  static std::string upsert_sql() {
    const auto all = names();
    const std::vector<char> marks(all.size(), '?');
    std::vector<std::string> changes;
    for (std::size_t i = Table<Row>::kKeyColumns; i < all.size(); ++i) {
      changes.push_back(fmt::format("{0} = excluded.{0}", all[i]));
    }
    return fmt::format("INSERT INTO {} ({}) VALUES ({}) ON CONFLICT DO UPDATE SET {}",
                       Table<Row>::kName, fmt::join(all, ", "), fmt::join(marks, ", "),
                       fmt::join(changes, ", "));
  }

  SQLite::Statement select_;
  SQLite::Statement upsert_;
};

}  // namespace tafl::store
