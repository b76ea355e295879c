#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/output_file.hpp"

// What an output may take the place of.

namespace tafl::cli {

enum class OutputKind : std::uint8_t { Games, Diagram, Net, Certificate };

Option force_option();

/// For a command to call before its work. Without --force, it refuses a file that is one of the
/// `inputs` by any name, or that holds anything but an earlier output of the same kind.
/// Games cannot be made again, so they are never replaced unasked.
void require_replaceable(const OutputFile& file, OutputKind kind, const Arguments& arguments,
                         const std::vector<std::string>& inputs);

}  // namespace tafl::cli
