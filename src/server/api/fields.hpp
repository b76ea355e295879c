#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/http/responses.hpp"

namespace tafl::server {

inline constexpr int kLongestName = 60;  // In characters.

/// The fields of a JSON object from a client. A fault throws a Rejection that names the field. A
/// field that is null counts as absent.
class Fields {
 public:
  using Names = std::vector<std::string_view>;

  /// No body is an empty object. A field that is not `known` is refused, so no typo passes.
  static Fields parse(std::string_view body, const Names& known);

  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::string text(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text_if_any(std::string_view name) const;
  [[nodiscard]] int integer(std::string_view name, int least, int most) const;
  [[nodiscard]] std::optional<int> integer_if_any(std::string_view name, int least, int most) const;
  /// False if absent.
  [[nodiscard]] bool flag(std::string_view name) const;
  /// The place of the field's text among `choices`.
  [[nodiscard]] int choice(std::string_view name, const Names& choices) const;
  /// A list of texts and numbers, or one text. Empty if absent.
  [[nodiscard]] std::vector<std::string> words(std::string_view name) const;
  /// One line for people to read, trimmed. Empty if absent.
  [[nodiscard]] std::string label(std::string_view name) const;

  [[nodiscard]] Fields object(std::string_view name, const Names& known) const;

 private:
  Fields(std::shared_ptr<const Json> object, std::string_view what, const Names& known);

  [[nodiscard]] const Json& required(std::string_view name) const;

  std::shared_ptr<const Json> object_;
};

}  // namespace tafl::server
