#include "cli/data_folder.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>

#include "cli/files.hpp"

namespace tafl::cli {

namespace {

std::optional<std::string> xdg_folder(const char* variable, std::string_view below_home) {
  // The XDG specification says to ignore a relative path.
  const char* const named = std::getenv(variable);
  if (named != nullptr && named[0] == '/') return std::string(named) + "/tafl";
  const char* const home = std::getenv("HOME");
  if (home != nullptr && home[0] != '\0') return fmt::format("{}/{}/tafl", home, below_home);
  return std::nullopt;
}

}  // namespace

Option data_folder_option() {
  return {"--data", "DIR", "The folder for online games (default ~/.local/share/tafl)"};
}

std::optional<std::string> default_data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::string chosen_data_folder(const Arguments& arguments) {
  if (arguments.has("--data")) return arguments.text("--data");
  if (const auto folder = default_data_folder()) return *folder;
  throw Failure("HOME is not set: name a folder for online games with --data");
}

Option cache_folder_option() {
  return {"--cache", "DIR", "The folder that keeps the tables (default ~/.cache/tafl)"};
}

std::string chosen_cache_folder(const Arguments& arguments) {
  if (arguments.has("--cache")) return arguments.text("--cache");
  if (const auto folder = xdg_folder("XDG_CACHE_HOME", ".cache")) return *folder;
  throw Failure("HOME is not set: name a folder for the tables with --cache");
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) fail_to("make the folder", path, error.value());
}

}  // namespace tafl::cli
