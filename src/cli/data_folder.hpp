#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"

namespace tafl::cli {

Option data_folder_option();

/// The program's part of the user's XDG data folder. Nothing if the user has no home.
std::optional<std::string> default_data_folder();

/// Where the server keeps its games: --data, or else the user's XDG data folder.
std::string chosen_data_folder(const Arguments& arguments);

Option cache_folder_option();

/// Where to keep what can be made again: --cache, or else the user's XDG cache folder.
std::string chosen_cache_folder(const Arguments& arguments);

/// Makes a folder and those above it, or throws a Failure that names it.
void make_folder(const std::string& path);

}  // namespace tafl::cli
