#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tafl::words {

/// A piece of a pattern, in as much of ICU MessageFormat as the core's English needs. The browser's
/// tests check the patterns, and that both sides make the same of them.
struct Part {
  enum class Kind : std::uint8_t { Text, Phrase, Number, Plural, Ordinal, Select, Branch, Tag };

  Kind kind;
  std::string_view text;    // Or the name of an argument, a branch or a tag.
  std::vector<Part> parts;  // Those of a plural, an ordinal or a select are its branches.
};

/// The parts refer to `pattern`. The # of a plural becomes its number.
std::vector<Part> parse_pattern(std::string_view pattern);

}  // namespace tafl::words
