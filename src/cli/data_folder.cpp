#include "cli/data_folder.hpp"

#include <cstdlib>

namespace tafl::cli {

Option data_folder_option() {
  return {"--data", "DIR", "The folder for online games (default ~/.local/share/tafl)"};
}

std::optional<std::string> default_data_folder() {
  // The XDG specification says to ignore a relative path.
  const char* const data_home = std::getenv("XDG_DATA_HOME");
  if (data_home != nullptr && data_home[0] == '/') return std::string(data_home) + "/tafl";
  const char* const home = std::getenv("HOME");
  if (home != nullptr && home[0] != '\0') return std::string(home) + "/.local/share/tafl";
  return std::nullopt;
}

std::string chosen_data_folder(const Arguments& arguments) {
  if (arguments.has("--data")) return arguments.text("--data");
  if (const auto folder = default_data_folder()) return *folder;
  throw Failure("HOME is not set: name a folder for online games with --data");
}

}  // namespace tafl::cli
