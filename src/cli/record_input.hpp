#pragma once

#include <functional>
#include <vector>

#include "cli/command.hpp"
#include "notation/records/reader.hpp"

// How every command reads the games of its FILE.

namespace tafl::cli {

/// --from and the flags that choose rules. The command adds FILE itself.
std::vector<Option> record_options();

/// Those flags and the presets, for a reader.
ReadOptions read_options(const Arguments& arguments);

/// Streams the games of FILE to `use`, and returns the exit status. Warnings, faults and any rules
/// that were guessed go to standard error. With --json a fault is also a line of standard output.
int for_each_game(const Arguments& arguments, const std::function<void(const LoadedGame&)>& use);

/// The game of FILE with this number, from 1. Throws a Failure if it is faulty or missing.
LoadedGame numbered_game(const Arguments& arguments, int number);

}  // namespace tafl::cli
