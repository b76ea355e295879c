#include "cli/solving/table_cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>

#include <climits>
#include <fstream>
#include <thread>

#include "cli/data_folder.hpp"
#include "cli/files.hpp"
#include "cli/run_options.hpp"
#include "cli/solving/amounts.hpp"
#include "solver/tables/retrograde.hpp"

namespace tafl::cli {
namespace {

namespace fs = std::filesystem;

constexpr double kBytesAMegabyte = 1 << 20;
constexpr auto kPauseForLock = std::chrono::milliseconds(200);

/// The machine's, or less in a container that has a limit.
std::int64_t usable_megabytes() {
  std::int64_t bytes = 0;
  const bool is_limited = static_cast<bool>(std::ifstream("/sys/fs/cgroup/memory.max") >> bytes);
  return is_limited ? std::min(bytes >> 20, machine_megabytes()) : machine_megabytes();
}

fs::path table_path(const fs::path& folder, const Material& material) {
  return folder / (material.name() + ".table");
}

/// A run that is killed while it writes a table leaves an empty file.
bool is_written(const fs::path& path) {
  std::error_code missing;
  return fs::file_size(path, missing) > 0 && !missing;
}

/// The system keeps in memory as much of a mapped file as is in use.
HeldBytes mapped(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.number() < 0) fail_to("read", path, errno);
  const auto size = static_cast<std::size_t>(::lseek(file.number(), 0, SEEK_END));
  void* const start = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0);
  if (start == MAP_FAILED) fail_to("read", path, errno);
  return {{static_cast<const char*>(start), size},
          {start, [size](void* bytes) { ::munmap(bytes, size); }}};
}

std::string cost_text(const TableCost& cost) {
  return fmt::format("{} positions and {} of memory", count_text(cost.positions),
                     bytes_text(cost.memory_bytes));
}

}  // namespace

std::vector<Option> table_options() {
  return {cache_folder_option(),
          {"--memory", "MB",
           "Refuse tables that need more memory to build (default: all of this machine's)"},
          threads_option()};
}

TableCache::TableCache(const Arguments& arguments, LongRun& run)
    : run_(run),
      folder_(fs::path(chosen_cache_folder(arguments)) / fmt::format("tables-{}", Table::kVersion)),
      threads_(chosen_threads(arguments)),
      memory_bytes_(kBytesAMegabyte * static_cast<double>(arguments.integer(
                                          "--memory", usable_megabytes(), 1, INT_MAX))) {}

void TableCache::require_memory(const TableCost& cost) const {
  if (cost.memory_bytes <= memory_bytes_) return;
  throw Failure(
      fmt::format("the tables cannot fit: they need {}, and the limit is {}. Take fewer men or a "
                  "smaller board, or try tafl prove",
                  cost_text(cost), bytes_text(memory_bytes_)));
}

void TableCache::announce(std::string_view purpose, const TableCost& cost) const {
  require_memory(cost);
  run_.say(fmt::format("{}: {}, for about {}.", purpose, cost_text(cost),
                       duration_text(cost.core_seconds / std::min(threads_, core_count()))));
}

void TableCache::announce_building(const fs::path& folder, const TableCost& cost) const {
  require_memory(cost);
  make_folder(folder);
  if (const auto free = static_cast<double>(fs::space(folder).available); cost.positions > free) {
    throw Failure(
        fmt::format("the tables cannot fit: they need {} of disk in {}, which has {}. Name another "
                    "folder with --cache",
                    bytes_text(cost.positions), printable(folder_.string()), bytes_text(free)));
  }
  announce(
      fmt::format("Building {} {} of {} in {}", cost.tables, cost.tables == 1 ? "table" : "tables",
                  bytes_text(cost.positions), printable(folder.string())),
      cost);
}

void TableCache::stop_if_cancelled() const {
  if (run_.is_cancelled())
    throw Failure(
        "cancelled: the finished tables are kept, and the same command goes on from them");
}

TableWork TableCache::work(std::string label) const {
  return {threads_, [this, label = std::move(label)](double done) {
            stop_if_cancelled();
            run_.show(fmt::format("{}: {:.0f}%", label, 100 * done));
          }};
}

void TableCache::wait_for_lock(const fs::path& folder, std::optional<OutputFile>& lock) const {
  while (!lock) {
    try {
      lock.emplace(folder / "lock");
    } catch (const FileInUse&) {
      stop_if_cancelled();
      run_.show("Waiting for another tafl, which is building tables for these rules");
      std::this_thread::sleep_for(kPauseForLock);
    }
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (OutputFile::is_leftover(entry.path().filename().string())) fs::remove(entry.path());
  }
}

void TableCache::fill(TableSet& tables, std::span<const Material> materials) {
  if (materials.empty()) return;
  value_or_fail(check_pieces_for_tables(tables.rules()));
  if (materials.back().soldiers() >= kMostMen) {
    require_memory(cost_of(*tables.cells(), materials.last(1)));
    throw Failure(fmt::format("a table holds {} men at most, the king included", kMostMen));
  }
  const fs::path folder = folder_ / tables.rules_name();
  std::vector<Material> missing;
  std::ranges::copy_if(materials, std::back_inserter(missing), [&](const Material& material) {
    return !is_written(table_path(folder, material));
  });
  if (!missing.empty()) announce_building(folder, cost_of(*tables.cells(), missing));

  const double all_positions = cost_of(*tables.cells(), materials).positions;
  double done = 0;
  std::optional<OutputFile> lock;
  for (const Material& material : materials) {
    stop_if_cancelled();
    const fs::path path = table_path(folder, material);
    const auto numbering = std::make_shared<const Numbering>(tables.cells(), material);
    const auto read = [&] {
      return Table::read(numbering, tables.title_of(material), mapped(path));
    };
    const double before = std::exchange(
        done, done + static_cast<double>(kSides.size() * numbering->size()) / all_positions);

    if (!is_written(path)) wait_for_lock(folder, lock);
    if (is_written(path)) {
      Result<Table> table = read();
      if (table) {
        tables.put(material, *std::move(table));
        continue;
      }
      announce(fmt::format("Building {} again, since {}", printable(path.string()),
                           table.error().message),
               cost_of(*tables.cells(), {&material, 1}));
      wait_for_lock(folder, lock);
    }
    const std::string label = fmt::format("Table {} of {} ({})", &material - materials.data() + 1,
                                          materials.size(), material.name());
    {
      const Table table =
          audited_table(tables, material, numbering, work(label + ", in all").part(before, done));
      OutputFile(path).replace(table.bytes());
    }
    tables.put(material, value_or_fail(read()));
  }
}

}  // namespace tafl::cli
