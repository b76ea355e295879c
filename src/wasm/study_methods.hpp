#pragma once

#include "wasm/methods.hpp"
#include "wasm/thinker.hpp"

// The study pages' methods. Each has its twin in web/src/core/study-protocol.ts. A long one reports
// all that it has as it goes, so the page keeps that when it cancels.

namespace tafl::wasm {

/// Null if there is none of that name.
Method study_method(std::string_view name);

/// A line of study/json.hpp as a value.
inline Json parsed(const std::string& line) {
  return Json::parse(line, nullptr, /*allow_exceptions=*/false);
}

/// Answers with `work(game, searcher)` for the request's game, once the net is there.
template <typename Work>
Result<Json> with_searcher(const Request& request, std::size_t table_megabytes, Work work) {
  const Result<Game> game = request.params.game();
  if (!game) return tl::unexpected(game.error());
  if (!request.thinker.has_net()) return net_wanted();
  Searcher searcher(request.thinker.nets(), table_megabytes);
  return work(*game, searcher);
}

// study_records.cpp
Result<Json> read_tree_method(const Request& request);
Result<Json> write_tree_method(const Request& request);
Result<Json> read_puzzles_method(const Request& request);
Result<Json> shelve_method(const Request& request);
Result<Json> openings_method(const Request& request);

}  // namespace tafl::wasm
