#pragma once

#include <string>

#include "rules/result.hpp"

namespace tafl::server {

/// Fails for one that is too short or too long.
Result<std::string> new_password(std::string_view typed);

// These two take tens of milliseconds, and so belong on a worker's thread.
std::string hash_password(const std::string& password);
[[nodiscard]] bool is_password(const std::string& hash, std::string_view typed);

/// For recovery or an invitation: 100 random bits, in four groups of letters to write down.
std::string new_code();
/// The same for any case, spaces and dashes.
std::string hash_of_code(std::string_view typed);

}  // namespace tafl::server
