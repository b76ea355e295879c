#include "server/api/names.hpp"

#include <algorithm>

#include "notation/records/encoding.hpp"
#include "server/players/name_rules.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {
namespace {

/// Control characters, line separators, and the marks that turn the text after them around.
bool is_control(char32_t code) {
  return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

std::string read_line(const Fields& fields, std::string_view field, std::size_t most,
                      const Message& too_long, const Message& odd) {
  std::string line(without_outer_spaces(fields.get_if_any<std::string>(field)));
  const std::u32string characters = records::characters_of(line);
  if (characters.size() > most) fields.refuse(too_long);
  if (std::ranges::any_of(characters, is_control)) fields.refuse(odd);
  return line;
}

}  // namespace

std::string read_name(const Fields& fields) {
  return read_line(fields, "name", kLongestName, words::server::long_name(kLongestName),
                   words::server::odd_name());
}

std::string required_name(const Fields& fields) {
  const std::string typed = read_name(fields);
  std::string name = tidied_name(typed);
  if (name.empty())
    fields.refuse(typed.empty() ? words::server::no_name() : words::tournament::unseen_name());
  return name;
}

std::string read_text(const Fields& fields, std::string_view field) {
  std::string text = read_line(fields, field, kLongestText, words::server::long_text(kLongestText),
                               words::server::odd_text());
  if (text.empty()) fields.refuse(words::server::no_text());
  return text;
}

}  // namespace tafl::server
