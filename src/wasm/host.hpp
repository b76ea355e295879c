#pragma once

#include <cstddef>
#include <string>

#include "wasm/methods.hpp"

namespace tafl::wasm {

/// Those that search or study.
Methods engine_methods();

/// One worker's core. A request is a line of JSON, {method, params}, and then any bytes. The answer
/// is {result}, or an error as the server gives one.
class Host {
 public:
  using Reporter = void (*)(const char* json, std::size_t size);

  /// Every host answers questions of rules and records, besides any `further` ones.
  explicit Host(Reporter reporter, Methods further = {});

  /// Room for the page to write the next request into.
  char* input(std::size_t size);
  /// Answers the request.
  void call();
  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  Result<Json> answer(std::string_view line, std::string_view bytes);

  Reporter reporter_;
  Methods methods_;
  std::string input_;
  std::string output_;
  Thinker thinker_;
};

}  // namespace tafl::wasm
