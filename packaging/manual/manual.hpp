#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

// The files that describe the program to man and to the shells, from the data behind its --help.

namespace tafl::manual {

using Commands = std::span<const cli::Command>;

std::string man_page(Commands commands);
std::string bash_completion(Commands commands);
std::string zsh_completion(Commands commands);
std::string fish_completion(Commands commands);

/// `text` with each of the `special` characters after a backslash.
std::string backslashed(std::string_view text, std::string_view special);

}  // namespace tafl::manual
