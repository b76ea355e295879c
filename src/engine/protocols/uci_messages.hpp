#pragma once

#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "engine/protocols/words.hpp"

// The parts of the UCI dialect that need no state. The readers throw BadMessage.

namespace tafl {

struct UciGo {
  SearchRequest request;
  bool is_infinite = false;
  bool has_limit = false;
};

/// The words after `go`. White is the defenders.
UciGo read_uci_go(WordReader& words, const Game& game, std::int64_t overhead_milliseconds);

/// The words after `position`. `start` is the game that `startpos` means.
Game read_uci_position(WordReader& words, const Game& start);

/// An `info` line for each line of the report.
std::vector<std::string> uci_info_lines(const SearchReport& report, int table_fullness);

}  // namespace tafl
