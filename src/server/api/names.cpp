#include "server/api/names.hpp"

#include <algorithm>

#include "notation/records/encoding.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

/// Control characters, line separators, and the marks that turn the text after them around.
bool is_control(char32_t code) {
  return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string read_name(const Fields& fields) {
  auto name = fields.get_if_any<std::string>("name");
  name.erase(name.find_last_not_of(' ') + 1);
  name.erase(0, name.find_first_not_of(' '));
  const std::u32string characters = records::characters_of(name);
  if (characters.size() > kLongestName) fields.refuse(words::server::long_name(kLongestName));
  if (std::ranges::any_of(characters, is_control)) fields.refuse(words::server::odd_name());
  return name;
}

}  // namespace tafl::server
