#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

// Small tools for the text of records. None depends on the locale.

namespace tafl::records {

inline constexpr std::size_t kNotFound = std::string_view::npos;

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_capital(char c) {
  return c >= 'A' && c <= 'Z';
}
constexpr char to_small(char c) {
  return is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) {
  return to_small(c) >= 'a' && to_small(c) <= 'z';
}
constexpr bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}
/// A letter or a digit, or a part of any character beyond ASCII.
constexpr bool is_wordlike(char c) {
  return is_letter(c) || is_digit(c) || !is_ascii(c);
}

/// Whether a text is at most a rule, a fence, a bullet or a sign such as "+-".
constexpr bool is_decoration(std::string_view text) {
  return text.find_first_not_of(" \t-=_*~#+.:|`>,;\"'") == kNotFound;
}

std::string in_small_letters(std::string_view text);

/// Without the white space at its ends, no-break spaces included.
std::string_view trimmed(std::string_view text);
std::string_view trimmed_front(std::string_view text);

/// Takes the first line off `text`, and gives it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Takes `prefix` off the front of `text`, if it is there.
constexpr bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Takes a number of up to nine digits off the front of `text`.
std::optional<int> take_number(std::string_view& text);

/// With ASCII in place of typographic dashes, spaces, quotes and the like.
std::string plain_typography(std::string_view text);

/// Neither .otg nor PGN can escape the characters that end a comment. We write each as "&#93;",
/// which other programs show as it stands. `is_special` is asked about each index of the text.
std::string escaped(std::string_view text, const std::function<bool(std::size_t)>& is_special);
std::string unescaped(std::string_view text);

}  // namespace tafl::records
