#pragma once

#include <cstddef>
#include <string>

#include "wasm/thinker.hpp"

namespace tafl::wasm {

/// One worker's core. A request is a line of JSON, {method, params}, and then any bytes. The answer
/// is {result} or {error}.
class Host {
 public:
  using Reporter = void (*)(const char* json, std::size_t size);

  explicit Host(Reporter reporter) : reporter_(reporter) {}

  /// Room for the page to write the next request into.
  char* input(std::size_t size);
  /// Answers the request.
  void call();
  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  Reporter reporter_;
  std::string input_;
  std::string output_;
  Thinker thinker_;
};

}  // namespace tafl::wasm
