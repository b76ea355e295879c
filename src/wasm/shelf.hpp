#pragma once

#include <optional>
#include <string>

#include "study/openings/opening_index.hpp"
#include "wasm/asking_reader.hpp"

namespace tafl::wasm {

/// The games loaded for the openings explorer, and the file that is still being read. A file is
/// read a part at a time, so that the page can stop without ending the worker and losing the index.
struct Shelf {
  OpeningLibrary library;
  std::string file;
  std::optional<AskingReader> reader;
};

}  // namespace tafl::wasm
