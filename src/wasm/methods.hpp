#pragma once

#include <functional>
#include <string_view>

#include "wasm/params.hpp"

// What the browser may ask. Each method has its twin in web/src/core/protocol.ts, and a line in
// the table in host.cpp.

namespace tafl::wasm {

class Thinker;

struct Request {
  Params params;
  /// What came after the JSON, such as a file.
  std::string_view bytes;
  /// The search and its net, which last from one request to the next.
  Thinker& thinker;
  /// Sends a partial result to the page while the method goes on.
  std::function<void(const Json&)> report;
};

using Method = Result<Json> (*)(const Request&);

/// The answer of a method that needs the net, until the thinker has it.
Json net_wanted();

// rules_methods.cpp
Result<Json> rules_method(const Request& request);
Result<Json> match_method(const Request& request);

// game_methods.cpp
Result<Json> game_method(const Request& request);
Result<Json> judge_method(const Request& request);

// record_methods.cpp
Result<Json> read_method(const Request& request);
Result<Json> write_method(const Request& request);

// search_methods.cpp
Result<Json> net_method(const Request& request);
Result<Json> draw_method(const Request& request);
Result<Json> think_method(const Request& request);
Result<Json> hint_method(const Request& request);
Result<Json> bench_method(const Request& request);

}  // namespace tafl::wasm
