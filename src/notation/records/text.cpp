#include "notation/records/text.hpp"

#include <algorithm>
#include <array>

#include "notation/records/encoding.hpp"

namespace tafl::records {
namespace {

constexpr std::array<std::string_view, 7> kWhiteSpace{" ",      "\t",     "\n",    "\u00A0",
                                                      "\u2009", "\u200B", "\u202F"};

struct Lookalike {
  char32_t first;
  char32_t last;
  std::string_view ascii;
};

constexpr std::array<Lookalike, 23> kLookalikes{{
    {U'\u00A0', U'\u00A0', " "},  // No-break space.
    {U'\u00AD', U'\u00AD', "-"},  // Soft hyphen.
    {U'½', U'½', "1/2"},         {U'×', U'×', "x"},
    {U'\u2000', U'\u200A', " "},  // Spaces of set widths.
    {U'\u200B', U'\u200F', ""},   // Marks of no width.
    {U'‐', U'―', "-"},           {U'‘', U'‛', "'"},
    {U'“', U'‟', "\""},          {U'•', U'•', " "},
    {U'…', U'…', "..."},         {U'\u2028', U'\u2029', " "},  // Line and paragraph separators.
    {U'\u202A', U'\u202E', ""},                                // Marks of direction.
    {U'\u202F', U'\u202F', " "},                               // Narrow no-break space.
    {U'\u205F', U'\u205F', " "},                               // Mathematical space.
    {U'\u2060', U'\u2069', ""},                                // Joiners and isolates.
    {U'→', U'→', "-"},           {U'−', U'−', "-"},
    {U'✕', U'✖', "x"},           {U'\u2600', U'\u27BF', " "},  // Pictures, as a chat has them.
    {U'\uFE0F', U'\uFE0F', ""},  {U'\U0001F300', U'\U0001FAFF', " "},
    {U'\u3000', U'\u3000', " "},  // Ideographic space.
}};

constexpr bool is_visible(char c) {
  return c > ' ' && is_ascii(c);
}

void append_plain(char32_t code, std::string& text) {
  constexpr char32_t kFirstFullWidth = U'！';
  constexpr char32_t kLastFullWidth = U'～';
  if (code >= kFirstFullWidth && code <= kLastFullWidth) code = code - kFirstFullWidth + U'!';
  const auto like = std::ranges::find_if(
      kLookalikes, [&](const Lookalike& some) { return code >= some.first && code <= some.last; });
  if (like == kLookalikes.end()) return append_utf8(code, text);
  text += like->ascii;
}

}  // namespace

std::string in_small_letters(std::string_view text) {
  std::string small(text);
  std::ranges::transform(small, small.begin(), to_small);
  return small;
}

std::string_view trimmed_front(std::string_view text) {
  if (text.empty() || is_visible(text.front())) return text;
  while (std::ranges::any_of(kWhiteSpace, [&](auto space) { return take(text, space); })) continue;
  return text;
}

std::string_view trimmed(std::string_view text) {
  if (text.empty() || is_visible(text.back())) return trimmed_front(text);
  const auto take_last = [&](std::string_view space) {
    if (!text.ends_with(space)) return false;
    text.remove_suffix(space.size());
    return true;
  };
  while (std::ranges::any_of(kWhiteSpace, take_last)) continue;
  return trimmed_front(text);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  take(text, "\r");
  take(text, "\n");
  return line;
}

std::optional<int> take_number(std::string_view& text) {
  constexpr std::size_t kMostDigits = 9;
  std::size_t length = 0;
  int number = 0;
  for (; length < text.size() && is_digit(text[length]); ++length) {
    if (length == kMostDigits) return std::nullopt;
    number = number * 10 + (text[length] - '0');
  }
  text.remove_prefix(length);
  return length == 0 ? std::nullopt : std::optional(number);
}

std::string plain_typography(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) return std::string(text);
  std::string plain;
  for (const char32_t code : characters_of(text)) append_plain(code, plain);
  return plain;
}

std::string escaped(std::string_view text, const std::function<bool(std::size_t)>& is_special) {
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.substr(i).starts_with("&#") || is_special(i)) {
      safe += "&#" + std::to_string(static_cast<int>(text[i])) + ";";
    } else {
      safe += text[i];
    }
  }
  return safe;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    std::string_view rest = text;
    const int code = take(rest, "&#") ? take_number(rest).value_or(0) : 0;
    const bool is_escape = (code == '\n' || (code >= ' ' && code <= '~')) && take(rest, ";");
    plain += is_escape ? static_cast<char>(code) : text[0];
    text = is_escape ? rest : text.substr(1);
  }
  return plain;
}

}  // namespace tafl::records
