#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

namespace tafl::wasm {

using Json = nlohmann::json;

/// Reads a request's JSON. A field that is missing or of the wrong type reads as empty: with no
/// exceptions, the library's own accessors would abort.
class Params {
 public:
  explicit Params(const Json& json) : json_(&json) {}

  [[nodiscard]] Params at(std::string_view key) const;
  [[nodiscard]] std::string text(std::string_view key) const;
  [[nodiscard]] std::optional<std::string> optional_text(std::string_view key) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
  [[nodiscard]] std::vector<Params> list(std::string_view key) const;
  [[nodiscard]] std::optional<double> number(std::string_view key) const;
  [[nodiscard]] std::optional<int> integer(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key) const;
  [[nodiscard]] std::optional<Side> side(std::string_view key) const;

  /// The game that `rules` and `moves` describe, ended as `ending` says if the rules have not.
  [[nodiscard]] Result<Game> game() const;

 private:
  [[nodiscard]] Outcome ending() const;

  const Json* json_;
};

}  // namespace tafl::wasm
