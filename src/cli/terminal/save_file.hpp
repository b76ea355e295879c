#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/output_file.hpp"
#include "cli/terminal/sitting.hpp"

namespace tafl::cli {

/// The file in which a sitting is kept up to date. No other tafl may write it meanwhile.
class SaveFile {
 public:
  /// Without a path, a new file in the user's data folder, made at the first move of a game in
  /// which a person plays.
  SaveFile() = default;
  /// For a file that is to be resumed. Throws FileInUse, but one that cannot be written is reported
  /// at the first update.
  explicit SaveFile(std::string path);

  /// Empty while there is no file.
  [[nodiscard]] const std::string& path() const { return path_; }
  /// Whether the last update failed.
  [[nodiscard]] bool is_behind() const { return behind_; }

  /// A failure is reported once, and does not end the game.
  void update(const Sitting& sitting);

  /// Saves in `path` from now on. Throws a Failure, and changes nothing, if that file holds
  /// something else or cannot be written.
  void move_to(const std::string& path, const Sitting& sitting);

  /// The same, but a file in the user's data folder is removed once the game has left it. It would
  /// otherwise be offered for ever as unfinished.
  void rename(const std::string& path, const Sitting& sitting);

  /// Saves now, choosing a file if there is none. Throws a Failure.
  void save(const Sitting& sitting);

 private:
  std::string path_;
  std::unique_ptr<OutputFile> file_;
  bool behind_ = false;
};

/// Throws a Failure unless a game may be saved at `path` without overwriting anything.
void require_free_for_game(const std::string& path);

/// The newest of the files that were made for want of a path.
std::optional<std::string> latest_automatic_save();

/// A path as it is typed in a shell.
std::string shell_word(const std::string& path);

}  // namespace tafl::cli
