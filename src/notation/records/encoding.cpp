#include "notation/records/encoding.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

#include "words/catalogue.hpp"

namespace tafl {
namespace records {

bool is_utf8(std::string_view bytes) {
  return utf8::is_valid(bytes.begin(), bytes.end()) && std::ranges::count(bytes, '\0') <= 1;
}

std::u32string characters_of(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::u32string characters;
  utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
  return characters;
}

void append_utf8(char32_t code, std::string& text) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

}  // namespace records

Result<std::string_view> utf8_text(std::string_view bytes) {
  if (!records::is_utf8(bytes)) return fail(words::record::not_utf8());
  if (bytes.starts_with(records::kByteOrderMark))
    bytes.remove_prefix(records::kByteOrderMark.size());
  return bytes;
}

}  // namespace tafl
