#include "server/players/name_rules.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "notation/records/encoding.hpp"
#include "words/catalogue.hpp"

namespace tafl::server {

namespace {

constexpr std::u32string_view kPunctuation = U" -_.'";
/// Enough for any script, and too few to pile up over the line above.
constexpr int kMostMarksInARow = 3;

/// Empty if the text is no UTF-8.
std::string normalised(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  return length < 0 ? "" : std::string(reinterpret_cast<const char*>(bytes), length);
}

enum class Glyph : std::uint8_t { LetterOrDigit, Mark, Punctuation, Other };

Glyph glyph_of(char32_t code) {
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  const int category = property.category;
  // Some letters and marks, such as the Hangul filler, are drawn as nothing.
  if (property.ignorable) return Glyph::Other;
  if ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
      category == UTF8PROC_CATEGORY_ND)
    return Glyph::LetterOrDigit;
  if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC) return Glyph::Mark;
  return kPunctuation.find(code) == kPunctuation.npos ? Glyph::Other : Glyph::Punctuation;
}

/// A phone types the apostrophe of O'Brien as a closing quotation mark.
std::string with_plain_apostrophes(std::string text) {
  constexpr std::string_view kCurly = "\u2019";
  for (std::size_t at = 0; (at = text.find(kCurly, at)) != text.npos;)
    text.replace(at, kCurly.size(), "'");
  return text;
}

}  // namespace

std::string_view without_outer_spaces(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

Result<std::string> player_name(std::string_view typed) {
  std::string name = with_plain_apostrophes(normalised(without_outer_spaces(typed), 0));
  const std::u32string characters = records::characters_of(name);
  if (characters.size() > kLongestPlayerName)
    return fail(words::server::long_name(kLongestPlayerName));
  bool has_letter = false;
  int marks_allowed = 0;
  for (const char32_t code : characters) {
    const Glyph glyph = glyph_of(code);
    if (glyph == Glyph::Other || (glyph == Glyph::Mark && marks_allowed-- == 0))
      return fail(
          words::account::odd_character(fmt::format("U+{:04X}", static_cast<unsigned>(code))));
    if (glyph != Glyph::Mark) marks_allowed = glyph == Glyph::LetterOrDigit ? kMostMarksInARow : 0;
    has_letter = has_letter || glyph == Glyph::LetterOrDigit;
  }
  if (!has_letter) return fail(words::account::no_letter());
  // A page would show two spaces as one.
  if (name.find("  ") != name.npos) return fail(words::account::two_spaces());
  return name;
}

std::string tidied_name(std::string_view typed) {
  constexpr char32_t kBlankBraille = 0x2800;
  std::string name;
  bool is_seen = false;
  for (const char32_t code : records::characters_of(normalised(typed, 0))) {
    const utf8proc_property_t& property =
        *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
    if (property.category == UTF8PROC_CATEGORY_ZS || code == kBlankBraille) {
      if (!name.empty() && !name.ends_with(' ')) name += ' ';
      continue;
    }
    is_seen = is_seen || !(property.ignorable || property.category == UTF8PROC_CATEGORY_CF ||
                           glyph_of(code) == Glyph::Mark);
    std::array<utf8proc_uint8_t, 4> bytes{};
    name.append(
        bytes.begin(),
        bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data()));
  }
  return is_seen ? std::string(without_outer_spaces(name)) : "";
}

std::string name_key(std::string_view name) {
  // Twice, since folding can give characters that normalise further.
  constexpr int kFolding = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  return with_plain_apostrophes(tidied_name(normalised(normalised(name, kFolding), kFolding)));
}

std::string normalised_password(std::string_view typed) {
  return normalised(typed, UTF8PROC_COMPAT);
}

}  // namespace tafl::server
