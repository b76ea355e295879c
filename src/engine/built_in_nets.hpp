#pragma once

#include "eval/net.hpp"

namespace tafl {

/// The nets of the nets/ folder, which are part of the program. They are read on first use.
const NetLibrary& built_in_nets();

}  // namespace tafl
