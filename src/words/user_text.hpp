#pragma once

#include <string>
#include <string_view>

namespace tafl {

inline constexpr std::size_t kLongestExcerpt = 60;

/// `text` with a question mark for each control character and for whatever is not UTF-8.
std::string printable(std::string_view text);

/// A user's text as a message may quote it: printable, and cut short if it is long.
std::string excerpt(std::string_view text);

}  // namespace tafl
