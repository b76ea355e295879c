#pragma once

#include "cli/command.hpp"
#include "eval/net.hpp"

namespace tafl::cli {

/// The flag by which a command that searches chooses its evaluation.
Option net_option();

/// The nets that the flag chooses: the built-in ones where it is not given.
NetLibrary chosen_nets(const Arguments& arguments, const std::string& flag = "--net");

Net read_net_file(const std::string& path);

}  // namespace tafl::cli
