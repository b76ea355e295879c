#pragma once

#include <filesystem>
#include <span>

#include "cli/command.hpp"
#include "cli/long_run.hpp"
#include "cli/output_file.hpp"
#include "solver/tables/cost.hpp"
#include "solver/tables/table_set.hpp"
#include "solver/tables/work.hpp"

namespace tafl::cli {

/// --cache, --memory and --threads.
std::vector<Option> table_options();

/// The tables in the user's cache folder. Each is a file that appears whole, so a run that is
/// killed loses only the table that it was building.
class TableCache {
 public:
  TableCache(const Arguments& arguments, LongRun& run);

  /// Reads the tables of `materials`, which are in the order of Material::with_remnants, and builds
  /// those that are missing or damaged. Says first what that will cost, and fails if it cannot fit.
  void fill(TableSet& tables, std::span<const Material> materials);

  /// Says what a table that is not to be kept will cost, and fails if it cannot fit.
  void announce(std::string_view purpose, const TableCost& cost) const;

  /// Shows progress under a label, and fails when the run is cancelled.
  [[nodiscard]] TableWork work(std::string label) const;

 private:
  void require_memory(const TableCost& cost) const;
  void announce_building(const std::filesystem::path& folder, const TableCost& cost) const;
  void wait_for_lock(const std::filesystem::path& folder, std::optional<OutputFile>& lock) const;
  void stop_if_cancelled() const;

  LongRun& run_;
  std::filesystem::path folder_;
  int threads_;
  double memory_bytes_;
};

}  // namespace tafl::cli
