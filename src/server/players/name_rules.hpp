#pragma once

#include <string>

#include "rules/result.hpp"

namespace tafl::server {

inline constexpr int kLongestPlayerName = 30;  // In characters.

std::string_view without_outer_spaces(std::string_view text);

/// A name as it is kept: composed, and without spaces at its ends. Fails unless all of it can be
/// seen, and it has a letter or a digit.
Result<std::string> player_name(std::string_view typed);

/// A guest's name, which may hold more than a player's: composed, and with single plain spaces
/// inside it alone. Empty if none of it can be seen.
std::string tidied_name(std::string_view typed);

/// Equal for names that differ only in case or in how their characters are encoded.
std::string name_key(std::string_view name);

/// Equal for passwords that two keyboards encode differently.
std::string normalised_password(std::string_view typed);

}  // namespace tafl::server
