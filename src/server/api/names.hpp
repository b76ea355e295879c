#pragma once

#include "notation/json/fields.hpp"

namespace tafl::server {

inline constexpr int kLongestName = 60;  // In characters.

/// The field `name`: one line for people to read, trimmed. Empty if it is absent.
std::string read_name(const Fields& fields);

}  // namespace tafl::server
