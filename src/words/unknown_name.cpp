#include "words/unknown_name.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

#include "words/catalogue.hpp"
#include "words/user_text.hpp"

namespace tafl {
namespace {

bool same_letter(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (same_letter(letter, b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Message unknown_name(const Phrase& kind, std::string_view name,
                     std::span<const std::string_view> known) {
  const std::string_view shown = name.substr(0, kLongestExcerpt);
  const auto distance = [&](std::string_view candidate) -> std::size_t {
    const bool abbreviates = shown.size() > 2 && candidate.find(shown) != std::string_view::npos;
    return std::min(edit_distance(shown, candidate), abbreviates ? 2 : kLongestExcerpt);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  const bool is_near =
      !known.empty() && distance(*nearest) <= std::max<std::size_t>(2, shown.size() / 2);
  return words::name::unknown(
      {.hint = is_near         ? "near"
               : known.empty() ? "none"
                               : "all",
       .kind = kind,
       .known = is_near ? Phrase(*nearest) : list_of(known, PhraseList::Joint::Commas),
       .name = excerpt(name)});
}

}  // namespace tafl
