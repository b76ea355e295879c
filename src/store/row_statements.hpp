#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <sstream>
#include <unordered_map>

#include "store/error.hpp"
#include "store/player_columns.hpp"
#include "store/query.hpp"
#include "store/tournament_columns.hpp"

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

template <>
struct Words<Ruling::Kind> {
  static constexpr auto kName = ruling_name;
  static constexpr auto kLast = Ruling::Kind::Void;
};
template <>
struct Words<EditRow::Kind> {
  static constexpr auto kName = edit_name;
  static constexpr auto kLast = EditRow::Kind::Settings;
};
template <>
struct Words<tournament::Format> {
  static constexpr auto kName = tournament::format_name;
  static constexpr auto kLast = tournament::Format::Knockout;
};
template <>
struct Words<tournament::Source> {
  static constexpr auto kName = tournament::source_name;
  static constexpr auto kLast = tournament::Source::Bye;
};
template <>
struct Words<tournament::TieBreak> {
  static constexpr auto kName = tournament::tie_break_name;
  static constexpr auto kLast = tournament::TieBreak::GameWins;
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
concept MayBeNull = std::is_same_v<T, std::optional<typename T::value_type>>;

template <typename T>
concept StoredAsWords = !MayBeNull<T> && StoredAsWord<typename T::value_type>;

template <typename T>
void bind_value(SQLite::Statement& statement, int place, const T& value) {
  if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, double>) {
    statement.bind(place, value);
  } else if constexpr (StoredAsWord<T>) {
    statement.bind(place, std::string(Words<T>::kName(value)));
  } else if constexpr (StoredAsWords<T>) {
    std::string words;
    for (const auto one : value) words.append(Words<typename T::value_type>::kName(one)) += ' ';
    statement.bind(place, words);
  } else if constexpr (MayBeNull<T>) {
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
  } else if constexpr (StoredAsWords<T>) {
    std::istringstream words(column.getString());
    for (std::string word; words >> word;) value.push_back(from_word<typename T::value_type>(word));
  } else if constexpr (MayBeNull<T>) {
    if (!column.isNull()) read_value(column, value.emplace());
  } else if constexpr (std::is_same_v<T, double>) {
    value = column.getDouble();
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

inline void bind_all(SQLite::Statement& statement, Values values) {
  int place = 0;
  for (const auto& value : values) {
    const auto* const text = std::get_if<std::string_view>(&value);
    ++place;
    text ? statement.bind(place, std::string(*text))
         : statement.bind(place, std::get<std::int64_t>(value));
  }
}

/// Reads and writes the rows of one table.
template <typename Row>
class RowStatements {
 public:
  explicit RowStatements(SQLite::Database& database)
      : database_(database),
        find_(database, select_sql(key_clause())),
        upsert_(database, upsert_sql()),
        erase_(database, erase_sql()) {}

  /// The rows whose first column is `key`, in the order of their keys.
  std::vector<Row> find(std::string_view key) { return read(find_, {key}); }

  std::vector<Row> select(Select<Row> query, Values values) {
    auto prepared = selects_.find(query.clause);
    if (prepared == selects_.end())
      prepared = selects_.try_emplace(query.clause, database_, select_sql(query.clause)).first;
    return read(prepared->second, values);
  }

  void save(const Row& row) { write(upsert_, row); }
  void erase(const Row& row) { write(erase_, row); }

 private:
  static constexpr int kKeys = Table<Row>::kKeyColumns;

  static std::vector<Row> read(SQLite::Statement& statement, Values values) {
    const InUse use(statement);
    bind_all(statement, values);
    std::vector<Row> rows;
    while (statement.executeStep()) {
      int place = 0;
      Table<Row>::columns(rows.emplace_back(), [&](std::string_view, auto& value) {
        read_value(statement.getColumn(place++), value);
      });
    }
    return rows;
  }

  /// Binds as many of the row's columns as the statement takes.
  static void write(SQLite::Statement& statement, const Row& row) {
    const InUse use(statement);
    const int places = statement.getBindParameterCount();
    int place = 0;
    Table<Row>::columns(row, [&](std::string_view, const auto& value) {
      if (++place <= places) bind_value(statement, place, value);
    });
    statement.exec();
  }

  static std::vector<std::string_view> names() {
    std::vector<std::string_view> all;
    const Row any;
    Table<Row>::columns(any, [&](std::string_view name, const auto&) { all.push_back(name); });
    return all;
  }

  static std::string keys(std::string_view separator) {
    const auto all = names();
    return fmt::to_string(fmt::join(all.begin(), all.begin() + kKeys, separator));
  }

  static std::string key_clause() {
    return fmt::format("WHERE {} = ? ORDER BY {}", names().front(), keys(", "));
  }

  static std::string select_sql(std::string_view clause) {
    return fmt::format("SELECT {} FROM {} {}", fmt::join(names(), ", "), Table<Row>::kName, clause);
  }

  static std::string erase_sql() {
    return fmt::format("DELETE FROM {} WHERE {} = ?", Table<Row>::kName, keys(" = ? AND "));
  }

  static std::string upsert_sql() {
    const auto all = names();
    const std::vector<char> marks(all.size(), '?');
    std::vector<std::string> changes;
    for (std::size_t i = kKeys; i < all.size(); ++i) {
      changes.push_back(fmt::format("{0} = excluded.{0}", all[i]));
    }
    return fmt::format("INSERT INTO {} ({}) VALUES ({}) ON CONFLICT ({}) DO {}{}",
                       Table<Row>::kName, fmt::join(all, ", "), fmt::join(marks, ", "), keys(", "),
                       changes.empty() ? "NOTHING" : "UPDATE SET ", fmt::join(changes, ", "));
  }

  SQLite::Database& database_;
  SQLite::Statement find_;
  SQLite::Statement upsert_;
  SQLite::Statement erase_;
  std::unordered_map<const char*, SQLite::Statement> selects_;
};

}  // namespace tafl::store
