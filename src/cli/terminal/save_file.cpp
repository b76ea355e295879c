#include "cli/terminal/save_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <ctime>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/data_folder.hpp"

namespace tafl::cli {
namespace {

std::filesystem::path automatic_saves_folder() {
  const std::optional<std::string> data = default_data_folder();
  if (!data) throw Failure("HOME is not set, so there is no folder for saved games");
  return std::filesystem::path(*data) / "games";
}

std::unique_ptr<OutputFile> new_automatic_file() {
  const std::filesystem::path folder = automatic_saves_folder();
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Failure(fmt::format("cannot make {}: {}", folder.string(), error.message()));

  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "2000-01-01-000000"> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y-%m-%d-%H%M%S", std::localtime(&now));
  for (int copy = 1;; ++copy) {
    const std::string name =
        fmt::format("{}{}.otg", stamp.data(), copy == 1 ? "" : fmt::format("-{}", copy));
    try {
      auto file = std::make_unique<OutputFile>((folder / name).string());
      if (file->is_empty()) return file;
    } catch (const FileInUse&) {
      continue;  // Another game began in the same second.
    }
  }
}

}  // namespace

SaveFile::SaveFile(std::string path) : path_(std::move(path)) {
  if (!std::filesystem::is_regular_file(path_) || ::access(path_.c_str(), W_OK) != 0) return;
  file_ = std::make_unique<OutputFile>(path_);
}

void SaveFile::save(const Sitting& sitting) {
  if (!file_) file_ = path_.empty() ? new_automatic_file() : std::make_unique<OutputFile>(path_);
  path_ = file_->path();
  file_->replace(sitting_text(sitting));
  behind_ = false;
}

void SaveFile::update(const Sitting& sitting) {
  if (path_.empty() && sitting.count(PlayerKind::Human) == 0) return;
  try {
    save(sitting);
  } catch (const Failure& failure) {
    if (std::exchange(behind_, true)) return;
    std::fflush(stdout);
    fmt::print(stderr, "The game is not being saved: {}. Type save FILE to keep it elsewhere.\n",
               failure.what());
  }
}

void SaveFile::move_to(const std::string& path, const Sitting& sitting) {
  if (file_ && path != "-" && file_->is_at(path)) return save(sitting);
  require_free_for_game(path);
  auto other = std::make_unique<OutputFile>(path);
  require_free_for_game(path);  // Now nobody can fill it before we do.
  other->replace(sitting_text(sitting));
  file_ = std::move(other);
  path_ = path;
  behind_ = false;
}

void SaveFile::rename(const std::string& path, const Sitting& sitting) {
  namespace fs = std::filesystem;
  const fs::path old = path_;
  move_to(path, sitting);
  std::error_code error;
  const bool was_automatic =
      default_data_folder() && fs::equivalent(old.parent_path(), automatic_saves_folder(), error);
  if (was_automatic && fs::is_regular_file(path, error) && !fs::equivalent(old, path, error))
    fs::remove(old, error);
}

void require_free_for_game(const std::string& path) {
  if (path.empty() || path == "-") throw Failure("a game is saved in a file: give its name");
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error) || std::filesystem::is_empty(path, error))
    return;
  throw Failure(
      fmt::format("the file {0} already exists: choose another name, or go on with it by tafl play "
                  "--resume {0}",
                  shell_word(path)));
}

std::optional<std::string> latest_automatic_save() {
  std::optional<std::string> latest;
  std::filesystem::file_time_type latest_time;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(automatic_saves_folder(), error)) {
    const auto time = entry.last_write_time(error);
    if (error || entry.path().extension() != ".otg" || (latest && time < latest_time)) continue;
    latest = entry.path().string();
    latest_time = time;
  }
  return latest;
}

std::string shell_word(const std::string& path) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("/._-").find(letter) != std::string::npos;
  };
  if (std::ranges::all_of(path, is_plain)) return path;
  std::string word = "'";
  for (const char letter : printable(path)) word += letter == '\'' ? "'\\''" : std::string{letter};
  return word + "'";
}

}  // namespace tafl::cli
