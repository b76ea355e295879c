#include "words/user_text.hpp"

#include <utf8/unchecked.h>

#include <iterator>

namespace tafl {
namespace {

/// Terminals obey control characters, and XML allows neither those nor U+FFFE and U+FFFF.
bool is_printable(char32_t code) {
  return code >= ' ' && (code <= '~' || code >= 0xA0) && code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid), '?');
  std::string shown;
  for (auto next = valid.begin(); next != valid.end();) {
    const char32_t code = utf8::unchecked::next(next);
    utf8::unchecked::append(is_printable(code) ? code : '?', std::back_inserter(shown));
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  return printable(text.substr(0, kLongestExcerpt)) + (text.size() > kLongestExcerpt ? "..." : "");
}

}  // namespace tafl
