#pragma once

#include "notation/json/fields.hpp"

namespace tafl::server {

inline constexpr int kLongestName = 60;  // In characters.

/// The field `name`: one line for people to read, trimmed. Empty if it is absent.
std::string read_name(const Fields& fields);

/// The same where one is needed, tidied.
std::string required_name(const Fields& fields);

inline constexpr int kLongestText = 500;

/// The same for a message or a reason, which must say something.
std::string read_text(const Fields& fields, std::string_view field);

}  // namespace tafl::server
