#include "store/store.hpp"

#include <algorithm>
#include <filesystem>

#include "notation/rules_string.hpp"
#include "store/copy.hpp"
#include "store/folder.hpp"
#include "store/log_check.hpp"
#include "store/reading.hpp"
#include "store/row_statements.hpp"
#include "store/schema.hpp"

namespace tafl::store {
namespace {

/// Only an outside tool can hold a lock, and every game waits while the server does.
constexpr int kPatienceMs = 200;
/// Every game waits while the log is merged into the database, so it is merged little and often.
constexpr int kPagesWorthMerging = 250;

/// Gives SQLite's errors the store's type.
template <typename Work>
auto guarded(Work work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    throw StoreError(fmt::format("{}{}", error.what(),
                                 is_damage(error) ? "; a restart of the server mends that" : ""));
  }
}

template <typename Read>
auto nothing_if_damaged(Read read) -> decltype(read()) {
  try {
    return read();
  } catch (const Damaged&) {
    return std::nullopt;
  }
}

/// Refuses a database or a log that must not be served, and replaces a damaged database. Returns
/// the folder that then keeps the original. It writes to neither, and nor does it merge the log.
std::string check_and_mend(const std::string& folder) {
  constexpr std::string_view kWayOut =
      "Nothing has been changed. Run 'tafl restore' with a backup, or with what 'tafl backup' can "
      "still copy from here";
  const std::string path = database_path(folder);
  const LogState log = check_log(path);
  if (log == LogState::Broken) {
    throw StoreError(fmt::format(
        "the log tafl.db-wal is damaged, and moves that it holds would be lost. {}", kWayOut));
  }
  if (!std::filesystem::exists(path)) return "";
  std::optional<PartialFile> mended;
  {
    SQLite::Database database = log == LogState::None ? open_without_log(path) : open_to_read(path);
    if (!survives_damage([&] { checked_version(database); })) {
      throw StoreError("tafl.db is too damaged to read. Run 'tafl restore' with a backup");
    }
    if (is_sound(database)) return "";
    if (log == LogState::Unproved) {
      throw StoreError(fmt::format(
          "tafl.db is damaged, or the log tafl.db-wal is another database's. {}", kWayOut));
    }
    try {
      copy_readable(database, mended.emplace(path).name());
    } catch (const std::runtime_error& error) {
      throw StoreError(fmt::format(
          "tafl.db is damaged, and cannot be mended: {}. Run 'tafl restore' with a backup",
          error.what()));
    }
  }
  return replace_database(folder, *mended, "damaged");
}

SQLite::Database open_database(const std::string& path) {
  SQLite::Database database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kPatienceMs);
  // FULL syncs the log at each commit. On macOS only fullfsync reaches the disk itself.
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  // In KiB when negative, and in bytes. The log outgrows its usual size only during a backup.
  database.exec("PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 16777216");
  // What a player deletes must not linger in the file.
  database.exec("PRAGMA secure_delete = ON");
  migrate(database, migrations());
  return database;
}

/// The server looks entrants and pairings up by their numbers.
template <typename Part>
std::vector<Part> parts_in(std::vector<PartRow<Part>> rows) {
  std::vector<Part> parts;
  for (PartRow<Part>& row : rows) {
    if (row.number != std::ssize(parts)) throw BadValue("a player or a pairing is missing");
    parts.push_back(std::move(row.part));
  }
  return parts;
}

bool hangs_together(const Tournament& tournament) {
  const auto is_entrant = [&](int number) {
    return number >= 0 && number < std::ssize(tournament.entrants);
  };
  const auto is_out_of_step = [](const auto& one, const auto& next) {
    return next.draw != one.draw && next.draw != one.draw + 1;
  };
  const auto has_its_players = [&](const auto& pairing) {
    return is_entrant(pairing.group) && is_entrant(pairing.first) &&
           is_entrant(pairing.second.value_or(0));
  };
  const auto& pairings = tournament.pairings;
  return tournament.plan.group_size > 1 && (pairings.empty() || pairings.front().draw == 0) &&
         std::ranges::adjacent_find(pairings, is_out_of_step) == pairings.end() &&
         std::ranges::all_of(pairings, has_its_players);
}

}  // namespace

struct Store::Connection {
  explicit Connection(const std::string& folder)
      : lock(folder),
        damaged_original(check_and_mend(folder)),
        database(open_database(database_path(folder))) {
    // This also stops SQLite from merging the log by itself, of which the stamp would not know.
    const auto note_length = [](void* self, sqlite3*, const char*, int pages) {
      static_cast<Connection*>(self)->pages_in_log = pages;
      return SQLITE_OK;
    };
    sqlite3_wal_hook(database.getHandle(), note_length, this);
  }

  template <typename Row>
  RowStatements<Row>& table() {
    std::shared_ptr<void>& held = tables[Table<Row>::kName];
    if (!held) held = std::make_shared<RowStatements<Row>>(database);
    return *static_cast<RowStatements<Row>*>(held.get());
  }

  SQLite::Statement& prepared(const char* sql) {
    return statements.try_emplace(sql, database, sql).first->second;
  }

  FolderLock lock;
  std::string damaged_original;
  SQLite::Database database;
  Stamp stamp = read_stamp(database);
  int pages_in_log = 0;
  std::unordered_map<std::string_view, std::shared_ptr<void>> tables;  // RowStatements, by name.
  std::unordered_map<const char*, SQLite::Statement> statements;
  SQLite::Statement running_clocks{
      database, "SELECT rowid, deadline FROM games WHERE deadline NOT NULL ORDER BY deadline"};
  SQLite::Statement id_of_row{database, "SELECT id FROM games WHERE rowid = ?"};
  SQLite::Statement set_time{database, "UPDATE play_time SET ms = ?, commits = ?, merged = ?"};
};

Store::Store(const std::string& folder) {
  try {
    connection_ = std::make_unique<Connection>(folder);
    play_time_ = Millis(connection_->database.execAndGet("SELECT ms FROM play_time").getInt64());
    for (Damage& loss : read_losses(connection_->database)) note(std::move(loss));
    merge_log();
    // SQLite opens a read-only file without a word. Find out now, and not at the first move.
    commit(play_time_);
  } catch (const std::runtime_error& error) {
    throw StoreError(fmt::format("cannot keep games in '{}': {}", folder, error.what()));
  }
}

Store::~Store() = default;

const std::string& Store::damaged_original() const {
  return connection_->damaged_original;
}

void Store::note(Damage damage) {
  if (damage_.try_emplace({damage.kind, damage.id}, damage).second) {
    new_damage_.push_back(std::move(damage));
  }
}

void Store::report(const Damage& damage) {
  note(damage);
  throw Damaged(damage);
}

template <typename Read>
auto Store::read_unless_damaged(Damage::Kind kind, std::string_view id, Read read) {
  if (const auto known = damage_.find({kind, std::string(id)}); known != damage_.end()) {
    throw Damaged(known->second);
  }
  try {
    return read();
  } catch (const BadValue& error) {
    report({kind, std::string(id), error.what()});
  } catch (const SQLite::Exception& error) {
    if (!is_damage(error)) throw StoreError(error.what());
    report({kind, std::string(id), "a page of the database that holds it is unreadable"});
  }
}

std::optional<GameRow> Store::game(std::string_view id) {
  std::vector<GameRow> rows = read_unless_damaged(
      Damage::Kind::Game, id, [&] { return connection_->table<GameRow>().find(id); });
  if (rows.empty()) return std::nullopt;
  rows.front().terms.rules = saved_rules_string(rows.front().terms.rules);
  return std::move(rows.front());
}

std::optional<Tournament> Store::read_tournament(std::string_view id, bool with_pairings) {
  return read_unless_damaged(Damage::Kind::Tournament, id, [&]() -> std::optional<Tournament> {
    std::optional<Tournament> found = first(connection_->table<Tournament>().find(id));
    if (!found) return std::nullopt;
    found->rules = saved_rules_string(found->rules);
    found->entrants = parts_in(connection_->table<EntrantRow>().find(id));
    if (with_pairings) found->pairings = parts_in(connection_->table<PairingRow>().find(id));
    if (!hangs_together(*found)) throw BadValue("a player or a pairing is missing");
    return found;
  });
}

std::optional<Tournament> Store::tournament(std::string_view id) {
  return read_tournament(id, true);
}

std::optional<Tournament> Store::sound_entry_list(std::string_view id) {
  return nothing_if_damaged([&] { return read_tournament(id, false); });
}

std::optional<tournament::Pairing> Store::sound_pairing(std::string_view tournament, int number) {
  constexpr Select<PairingRow> kOne{"WHERE tournament = ?1 AND number = ?2"};
  const std::optional<PairingRow> row = nothing_if_damaged([&] {
    return read_unless_damaged(Damage::Kind::Tournament, tournament, [&] {
      return first(connection_->table<PairingRow>().select(kOne, {tournament, number}));
    });
  });
  return row ? std::optional(row->part) : std::nullopt;
}

std::optional<GameRow> Store::sound_game(std::string_view id) {
  return nothing_if_damaged([&] { return game(id); });
}

std::optional<Tournament> Store::sound_tournament(std::string_view id) {
  return nothing_if_damaged([&] { return tournament(id); });
}

std::optional<Store::RunningClock> Store::earliest_clock() {
  return guarded([&]() -> std::optional<RunningClock> {
    SQLite::Statement& clocks = connection_->running_clocks;
    SQLite::Statement& lookup = connection_->id_of_row;
    for (const InUse use(clocks); clocks.executeStep();) {
      const std::int64_t row = clocks.getColumn(0).getInt64();
      if (unreadable_game_rows_.contains(row)) continue;
      std::string id;
      survives_damage([&] {
        const InUse looking(lookup);
        lookup.bind(1, row);
        if (lookup.executeStep()) id = lookup.getColumn(0).getString();
      });
      if (!id.empty() && !damage_.contains({Damage::Kind::Game, id})) {
        return RunningClock{std::move(id), Millis(clocks.getColumn(1).getInt64())};
      }
      unreadable_game_rows_.insert(row);
    }
    return std::nullopt;
  });
}

void Store::merge_log() {
  int pages = 0;
  int merged = 0;
  // A reader or a full disk can hold it up. The log then grows until the next try.
  const int status = sqlite3_wal_checkpoint_v2(connection_->database.getHandle(), nullptr,
                                               SQLITE_CHECKPOINT_PASSIVE, &pages, &merged);
  Stamp& stamp = connection_->stamp;
  if (status == SQLITE_OK && merged == pages) stamp.merged = stamp.commits;
}

void Store::begin() {
  if (has_changes_) return;
  guarded([&] { connection_->database.exec("BEGIN IMMEDIATE"); });
  has_changes_ = true;
}

template <typename Row>
std::vector<Row> Store::rows(std::string_view key) {
  return guarded([&] { return connection_->table<Row>().find(key); });
}

template <typename Row>
std::vector<Row> Store::all(Select<Row> query, Values values) {
  return guarded([&] { return connection_->table<Row>().select(query, values); });
}

std::vector<std::string> Store::all(SelectTexts query, Values values) {
  return guarded([&] {
    SQLite::Statement& statement = connection_->prepared(query.sql);
    const InUse use(statement);
    bind_all(statement, values);
    std::vector<std::string> texts;
    while (statement.executeStep()) texts.push_back(statement.getColumn(0).getString());
    return texts;
  });
}

std::int64_t Store::count(Count query, Values values) {
  return std::stoll(all(SelectTexts{query.sql}, values).front());
}

template <typename Row>
void Store::save(const Row& row) {
  begin();
  guarded([&] { connection_->table<Row>().save(row); });
}

template <typename Row>
void Store::erase(const Row& row) {
  begin();
  guarded([&] { connection_->table<Row>().erase(row); });
}

void Store::run(Change change, Values values) {
  begin();
  guarded([&] {
    SQLite::Statement& statement = connection_->prepared(change.sql);
    const InUse use(statement);
    bind_all(statement, values);
    statement.exec();
  });
}

// Games and tournaments are read only by the functions that look out for damage.
template void Store::save(const GameRow&);
template void Store::save(const Tournament&);
template void Store::save(const EntrantRow&);
template void Store::save(const PairingRow&);
template void Store::erase(const PairingRow&);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define TAFL_TABLE(Row)                                      \
  template std::vector<Row> Store::rows(std::string_view);   \
  template std::vector<Row> Store::all(Select<Row>, Values); \
  template void Store::save(const Row&);                     \
  template void Store::erase(const Row&)
// NOLINTEND(bugprone-macro-parentheses)
TAFL_TABLE(PlayerRow);
TAFL_TABLE(SessionRow);
TAFL_TABLE(SeatRow);
TAFL_TABLE(SeekRow);
TAFL_TABLE(RatingRow);
TAFL_TABLE(RatingChangeRow);
TAFL_TABLE(AdvantageRow);
TAFL_TABLE(MessageRow);
TAFL_TABLE(BlockRow);
TAFL_TABLE(ReportRow);
TAFL_TABLE(SubscriptionRow);
TAFL_TABLE(InvitationRow);
TAFL_TABLE(KeyRow);
TAFL_TABLE(OrganiserRow);
TAFL_TABLE(EditRow);
TAFL_TABLE(EditedGameRow);
TAFL_TABLE(ClubRow);
TAFL_TABLE(MemberRow);
#undef TAFL_TABLE

void Store::commit(Millis play_time) {
  begin();
  Stamp& stamp = connection_->stamp;
  guarded([&] {
    const InUse use(connection_->set_time);
    bind_value(connection_->set_time, 1, play_time);
    bind_value(connection_->set_time, 2, stamp.commits + 1);
    bind_value(connection_->set_time, 3, stamp.merged);
    connection_->set_time.exec();
    connection_->database.exec("COMMIT");
  });
  has_changes_ = false;
  play_time_ = play_time;
  ++stamp.commits;
  if (connection_->pages_in_log >= kPagesWorthMerging) merge_log();
}

void Store::rollback() {
  // After some errors SQLite has rolled back already, and this fails harmlessly.
  if (has_changes_) connection_->database.tryExec("ROLLBACK");
  has_changes_ = false;
}

}  // namespace tafl::store
