#pragma once

#include <string>

namespace tafl::test {

/// A path in the checkout, such as "tests/data/sample.otg".
std::string source_path(const std::string& relative);

/// The built `tafl` program.
std::string program_path();

}  // namespace tafl::test
