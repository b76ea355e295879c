#include "store/copy.hpp"

#include <fmt/format.h>

#include <map>

#include "store/reading.hpp"
#include "store/row_statements.hpp"
#include "store/schema.hpp"

namespace tafl::store {
namespace {

constexpr const char* kCauseOfLoss = "a page of the database that held it was unreadable";

/// Copies the rows of one table that have some key, whatever columns the table has.
class RowCopier {
 public:
  RowCopier(SQLite::Database& source, SQLite::Database& target, std::string_view table,
            std::string_view key)
      : select_(source, fmt::format("SELECT * FROM {} WHERE {} = ?", table, key)),
        insert_(target, fmt::format("INSERT INTO {} VALUES ({})", table,
                                    fmt::join(std::vector(select_.getColumnCount(), '?'), ", "))) {}

  /// The number of rows, or nothing if one of them is damaged.
  template <typename Key>
  std::optional<int> copy(const Key& key) {
    const InUse use(select_);
    select_.bind(1, key);
    int rows = 0;
    try {
      for (; select_.executeStep(); ++rows) copy_row();
    } catch (const SQLite::Exception& error) {
      // Garbled bytes can also pass for a row, which the copy's constraints then turn down.
      if (!is_damage(error) && error.getErrorCode() != SQLITE_CONSTRAINT) throw;
      return std::nullopt;
    }
    return rows;
  }

 private:
  void copy_row() {
    const InUse use(insert_);
    for (int place = 0; place < select_.getColumnCount(); ++place) {
      const SQLite::Column value = select_.getColumn(place);
      if (value.isNull()) {
        insert_.bind(place + 1);
      } else if (value.isInteger()) {
        insert_.bind(place + 1, value.getInt64());
      } else if (value.isFloat()) {
        insert_.bind(place + 1, value.getDouble());
      } else {
        insert_.bind(place + 1, value.getString());
      }
    }
    insert_.exec();
  }

  SQLite::Statement select_;
  SQLite::Statement insert_;
};

class DatabaseCopier {
 public:
  DatabaseCopier(SQLite::Database& source, SQLite::Database& target)
      : source_(source), target_(target) {}

  CopyReport copy_tables() {
    report_.games = copy_by_id("games", Damage::Kind::Game);
    if (report_.games == 0 && !report_.is_whole()) {
      throw StoreError("the database is so damaged that no game in it can be read");
    }
    copy_by_id("tournaments", Damage::Kind::Tournament);
    copy_parts_of_tournaments();
    for (const std::string& table : other_tables()) copy_by_row(table);
    return std::move(report_);
  }

 private:
  using IdsByRow = std::map<std::int64_t, std::string>;

  /// Adds the rows that a query gives before it meets with damage. Returns whether it met none.
  bool list(const std::string& sql, IdsByRow& rows) {
    return survives_damage([&] {
      for (SQLite::Statement query(source_, sql); query.executeStep();) {
        rows.emplace(query.getColumn(0).getInt64(), query.getColumn(1).getString());
      }
    });
  }

  std::int64_t most_rows() {
    constexpr int kMostRowsInPage = 100;
    return source_.execAndGet("PRAGMA page_count").getInt64() * kMostRowsInPage;
  }

  /// The table and its index each list every row, so either shows what the other has lost.
  long long copy_by_id(std::string_view table, Damage::Kind kind) {
    IdsByRow rows;
    const std::string by_index = fmt::format("SELECT rowid, id FROM {} ORDER BY id", table);
    const bool has_index = list(by_index, rows);
    if (!has_index) list(by_index + " DESC", rows);
    const bool has_table = list(fmt::format("SELECT rowid, id FROM {} NOT INDEXED", table), rows);

    RowCopier copier(source_, target_, table, "rowid");
    long long copied = 0;
    for (const auto& [row, id] : rows) {
      if (copier.copy(row) == 1) {
        ++copied;
      } else {
        report_.lost.push_back({kind, id, kCauseOfLoss});
      }
    }
    if (has_index || has_table) return copied;

    // Rows are numbered from 1 and never deleted, so those that neither lists can be tried for.
    const std::int64_t last = most_rows();
    for (std::int64_t row = 1; row <= last; ++row) {
      if (rows.contains(row)) continue;
      const std::optional<int> found = copier.copy(row);
      copied += found.value_or(0);
      report_.has_nameless_losses = report_.has_nameless_losses || !found;
    }
    return copied;
  }

  /// Half a tournament would show a false table, so it is copied whole or not at all.
  void copy_parts_of_tournaments() {
    RowCopier entrants(source_, target_, "entrants", "tournament");
    RowCopier pairings(source_, target_, "pairings", "tournament");
    std::vector<std::string> ids;
    for (SQLite::Statement all(target_, "SELECT id FROM tournaments"); all.executeStep();) {
      ids.push_back(all.getColumn(0).getString());
    }
    for (const std::string& id : ids) {
      if (entrants.copy(id) && pairings.copy(id)) continue;
      report_.lost.push_back({Damage::Kind::Tournament, id, kCauseOfLoss});
      for (const char* const sql :
           {"DELETE FROM tournaments WHERE id = ?", "DELETE FROM entrants WHERE tournament = ?",
            "DELETE FROM pairings WHERE tournament = ?"}) {
        SQLite::Statement erase(target_, sql);
        erase.bind(1, id);
        erase.exec();
      }
    }
  }

  /// Whatever else the schema has, so that no new table can be left out of backups.
  std::vector<std::string> other_tables() {
    std::vector<std::string> names;
    SQLite::Statement all(target_, R"sql(
        SELECT name FROM sqlite_schema WHERE type = 'table'
        AND name NOT IN ('games', 'tournaments', 'entrants', 'pairings', 'play_time', 'lost'))sql");
    while (all.executeStep()) names.push_back(all.getColumn(0).getString());
    return names;
  }

  /// Lists the rows up to any damage, and tries for each row after it.
  void copy_by_row(const std::string& table) {
    RowCopier copier(source_, target_, table, "rowid");
    const auto copy = [&](std::int64_t row) {
      if (!copier.copy(row)) report_.has_nameless_losses = true;
    };
    const std::string listing =
        fmt::format("SELECT rowid FROM {} NOT INDEXED ORDER BY rowid", table);
    std::int64_t last = 0;
    const bool is_whole = survives_damage([&] {
      for (SQLite::Statement rows(source_, listing); rows.executeStep();)
        copy(last = rows.getColumn(0).getInt64());
    });
    if (is_whole) return;
    report_.has_nameless_losses = true;
    std::int64_t end = last + most_rows();
    survives_damage([&] { end = std::min(end, source_.execAndGet(listing + " DESC").getInt64()); });
    while (last < end) copy(++last);
  }

  SQLite::Database& source_;
  SQLite::Database& target_;
  CopyReport report_;
};

/// Without the stored time, the latest start of a turn is the nearest that is no later. A turn that
/// waits for the end of days off has not started.
void copy_play_time(SQLite::Database& source, SQLite::Database& target) {
  target.exec(R"sql(UPDATE play_time SET ms = (SELECT coalesce(max(start), 0) FROM (
    SELECT deadline - iif(turn = 'attackers', attackers_ms, defenders_ms) AS start,
           iif(turn = 'attackers', attackers_away, defenders_away) AS away
    FROM games WHERE deadline NOT NULL) WHERE start IS NOT away))sql");
  survives_damage([&] {
    for (SQLite::Statement time(source, "SELECT ms FROM play_time"); time.executeStep();) {
      target.exec(fmt::format("UPDATE play_time SET ms = {}", time.getColumn(0).getInt64()));
    }
  });
}

void write_losses(SQLite::Database& database, const std::vector<Damage>& losses) {
  SQLite::Statement insert(database, "INSERT OR IGNORE INTO lost VALUES (?, ?)");
  for (const Damage& loss : losses) {
    const InUse use(insert);
    insert.bind(1, loss.id);
    insert.bind(2, loss.kind == Damage::Kind::Game ? 1 : 0);
    insert.exec();
  }
}

}  // namespace

CopyReport copy_readable(SQLite::Database& source, const std::string& target) {
  // One read transaction: the copy is of a single moment, and a server does not wait for it.
  const SQLite::Transaction moment(source);
  const int version = checked_version(source);
  if (version == 0) throw StoreError("the database is empty");

  SQLite::Database copy(target, SQLite::OPEN_READWRITE);
  // The file counts for nothing until it is whole and its caller has synced it.
  copy.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
  migrate(copy, migrations().first(version));
  SQLite::Transaction filling(copy);
  CopyReport report = DatabaseCopier(source, copy).copy_tables();
  filling.commit();

  migrate(copy, migrations());
  copy_play_time(source, copy);
  write_losses(copy, report.lost);
  if (source.tableExists("lost")) survives_damage([&] { write_losses(copy, read_losses(source)); });
  return report;
}

std::vector<Damage> read_losses(SQLite::Database& database) {
  std::vector<Damage> losses;
  for (SQLite::Statement query(database, "SELECT id, is_game FROM lost"); query.executeStep();) {
    const bool is_game = query.getColumn(1).getInt() != 0;
    losses.push_back({is_game ? Damage::Kind::Game : Damage::Kind::Tournament,
                      query.getColumn(0).getString(), kCauseOfLoss});
  }
  return losses;
}

}  // namespace tafl::store
