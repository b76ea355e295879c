#pragma once

#include <cstddef>
#include <string>

#include "wasm/methods.hpp"
#include "wasm/thinker.hpp"

namespace tafl::wasm {

/// The methods that search or study. Null if there is none of that name.
Method engine_method(std::string_view name);

/// One worker's core. A request is a line of JSON, {method, params}, and then any bytes. The answer
/// is {result} or {error}.
class Host {
 public:
  using Reporter = void (*)(const char* json, std::size_t size);
  using MethodFinder = Method (*)(std::string_view name);

  /// Every host answers questions of rules and records. `further` adds other methods.
  explicit Host(Reporter reporter, MethodFinder further = nullptr)
      : reporter_(reporter), further_(further) {}

  /// Room for the page to write the next request into.
  char* input(std::size_t size);
  /// Answers the request.
  void call();
  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  Reporter reporter_;
  MethodFinder further_;
  std::string input_;
  std::string output_;
  Thinker thinker_;
};

}  // namespace tafl::wasm
