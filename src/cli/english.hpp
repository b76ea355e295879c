#pragma once

#include <string>
#include <string_view>

// For what only the terminal says, which is not translated.

namespace tafl::cli {

/// "1 game", "2 games".
std::string counted(std::int64_t count, std::string_view noun);

std::string capitalised(std::string_view text);

/// An error with a capital letter before it and a full stop after.
std::string as_sentence(const std::string& clause);

/// "58%".
std::string percent(double share);

}  // namespace tafl::cli
