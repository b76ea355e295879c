#include "support/paths.hpp"

namespace tafl::test {

std::string source_path(const std::string& relative) {
  return TAFL_SOURCE_DIR "/" + relative;
}

std::string program_path() {
  return TAFL_PROGRAM;
}

}  // namespace tafl::test
