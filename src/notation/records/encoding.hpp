#pragma once

#include <string>
#include <string_view>

#include "rules/result.hpp"

// All text is UTF-8. Whoever knows of another encoding converts it before it comes here.

namespace tafl {

/// The text of a whole file, without a byte-order mark. Fails unless it is UTF-8.
Result<std::string_view> utf8_text(std::string_view bytes);

namespace records {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
/// UTF-16 without a mark would pass for UTF-8 but for its zeros, of which a text has one at most,
/// at its end.
bool is_utf8(std::string_view bytes);

/// With U+FFFD for a character that is cut short.
std::u32string characters_of(std::string_view text);
void append_utf8(char32_t code, std::string& text);

}  // namespace records
}  // namespace tafl
