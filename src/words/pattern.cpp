#include "words/pattern.hpp"

#include <algorithm>

namespace tafl::words {
namespace {

/// Takes the text up to the first of `ends`, and leaves that.
std::string_view take_until(std::string_view& rest, std::string_view ends) {
  const std::string_view taken = rest.substr(0, rest.find_first_of(ends));
  rest.remove_prefix(taken.size());
  return taken;
}

void skip(std::string_view& rest, std::string_view signs) {
  rest.remove_prefix(std::min(rest.find_first_not_of(signs), rest.size()));
}

bool take_sign(std::string_view& rest, std::string_view sign) {
  const bool is_next = rest.starts_with(sign);
  if (is_next) rest.remove_prefix(sign.size());
  return is_next;
}

std::vector<Part> take_parts(std::string_view& rest, std::string_view counted);

/// From after its opening brace to after its closing one.
Part take_argument(std::string_view& rest) {
  using enum Part::Kind;
  Part part{Phrase, take_until(rest, ",}")};
  skip(rest, ", ");
  const std::string_view type = take_until(rest, ",}");
  if (type == "number") part.kind = Number;
  if (type == "plural") part.kind = Plural;
  if (type == "selectordinal") part.kind = Ordinal;
  if (type == "select") part.kind = Select;
  for (skip(rest, ", "); !rest.empty() && !take_sign(rest, "}"); skip(rest, " ")) {
    const std::string_view key = take_until(rest, " ");
    take_sign(rest, " {");
    part.parts.push_back({Branch, key, take_parts(rest, part.kind == Select ? "" : part.text)});
  }
  return part;
}

/// Up to and with the brace or the tag that closes them. `counted` is what # stands for.
std::vector<Part> take_parts(std::string_view& rest, std::string_view counted) {
  using enum Part::Kind;
  std::vector<Part> parts;
  while (!rest.empty() && !take_sign(rest, "}")) {
    if (take_sign(rest, "{")) {
      parts.push_back(take_argument(rest));
    } else if (take_sign(rest, "<")) {
      const std::string_view tag = take_until(rest, ">");
      take_sign(rest, ">");
      if (tag.starts_with('/')) break;
      parts.push_back({Tag, tag, take_parts(rest, counted)});
    } else if (take_sign(rest, "#")) {
      parts.push_back(counted.empty() ? Part{Text, "#"} : Part{Number, counted});
    } else if (take_sign(rest, "''") || take_sign(rest, "'")) {
      parts.push_back({Text, "'"});
    } else {
      parts.push_back({Text, take_until(rest, "{}<#'")});
    }
  }
  return parts;
}

}  // namespace

std::vector<Part> parse_pattern(std::string_view pattern) {
  return take_parts(pattern, "");
}

}  // namespace tafl::words
