#include "notation/records/rule_names.hpp"

#include <algorithm>
#include <array>

#include "notation/records/text.hpp"

namespace tafl::records {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kLongestTitle = 2000;
constexpr std::string_view kSiteWord = "org";  // Of hnefatafl.org.
constexpr std::string_view kEverydayWord = "classic";

/// In small letters, and parted at anything but a letter or a digit, and where those meet.
Words words_of(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kOtherSpellings{
      {{"rí", "ri"}, {"ardrí", "ardri"}, {"københavn", "copenhagen"}}};
  Words words;
  char previous = ' ';
  for (const char c : plain_typography(text.substr(0, kLongestTitle))) {
    const bool starts_word = !is_wordlike(previous) || is_digit(c) != is_digit(previous) ||
                             (is_capital(c) && is_letter(previous) && !is_capital(previous));
    previous = c;
    if (!is_wordlike(c)) continue;
    if (starts_word) words.emplace_back();
    words.back() += to_small(c);
  }
  for (const auto& [other, ours] : kOtherSpellings) std::ranges::replace(words, other, ours);
  return words;
}

bool fits_any_rules(std::string_view word) {
  constexpr std::array<std::string_view, 10> kWords{"hnefatafl", "tafl",    "rules", "rule", "game",
                                                    "games",     "variant", "board", "the",  "x"};
  return is_digit(word[0]) || std::ranges::count(kWords, word) > 0;
}

/// A long name may have one letter wrong, missing or added: "Brandub", "Kopenhagen".
bool is_spelling_of(std::string_view word, std::string_view name) {
  constexpr std::size_t kShortestLongName = 8;
  if (name.size() < kShortestLongName) return word == name;
  const std::size_t same = std::ranges::mismatch(word, name).in1 - word.begin();
  word.remove_prefix(same);
  name.remove_prefix(same);
  const std::size_t longer = std::max(word.size(), name.size());
  return longer == 0 ||
         word.substr(word.size() == longer ? 1 : 0) == name.substr(name.size() == longer ? 1 : 0);
}

/// Where in `words` the name ends, or 0 if it is not there. Its words stand in a row, in either
/// order, or are written as one.
std::size_t end_of_name(const Words& words, const Words& name) {
  std::string joined;
  for (const std::string& word : name) joined += word;
  const bool has_number = !name.empty() && is_digit(name.back()[0]);
  for (std::size_t start = 0; start < words.size(); ++start) {
    const auto rest = std::span(words).subspan(start);
    if (joined == kSiteWord && start > 0 && words[start - 1] != "hnefatafl") continue;
    if (has_number ? rest[0] == joined : is_spelling_of(rest[0], joined)) return start + 1;
    if (name.size() < 2 || rest.size() < name.size()) continue;
    if (std::equal(rest.begin(), rest.begin() + std::ssize(name), name.begin(), is_spelling_of) ||
        (!has_number && std::equal(rest.begin(), rest.begin() + std::ssize(name), name.rbegin(),
                                   is_spelling_of))) {
      return start + name.size();
    }
  }
  return 0;
}

int size_among(const Words& words) {
  for (std::size_t i = 2; i < words.size(); ++i) {
    std::string_view number = words[i];
    if (words[i - 1] == "x" && words[i - 2] == number) return take_number(number).value_or(0);
  }
  return 0;
}

}  // namespace

RuleNames::RuleNames(std::span<const RuleSet> presets) {
  for (const RuleSet& preset : presets) {
    Name& name = names_.emplace_back(Name{words_of(preset.name), preset.size()});
    name.has_size = std::erase(name.words, std::to_string(preset.size())) > 0;
    std::erase(name.words, "hnefatafl");
  }
}

Presets RuleNames::named_in(std::string_view text) const {
  Words words = words_of(text);
  std::erase(words, "s");  // Of "Linnaeus's".
  const int size = size_among(words);
  const bool has_other_words = std::ranges::any_of(words, [](const std::string& word) {
    return word != kEverydayWord && !fits_any_rules(word);
  });

  Presets named;
  std::vector<int> sized;  // Those whose size follows their name, as in "Copenhagen 13".
  for (int preset = 0; preset < std::ssize(names_); ++preset) {
    const Name& name = names_[preset];
    const std::size_t end = name.words.empty() ? 0 : end_of_name(words, name.words);
    if (end == 0 || (size != 0 && size != name.size)) continue;
    if (name.words[0] == kEverydayWord && has_other_words) continue;
    named.push_back(preset);
    if (end < words.size() && words[end] == std::to_string(name.size)) sized.push_back(preset);
  }
  const auto yields_to = [&](int preset, int other) {
    if (are_one_game(preset, other)) return preset != other && std::ranges::count(sized, other) > 0;
    // "Linnaeus's Tablut" does not name Tablut.
    return std::ranges::all_of(names_[preset].words, [&](const std::string& word) {
      return std::ranges::count(names_[other].words, word) > 0;
    });
  };
  Presets kept;
  for (const int preset : named) {
    if (std::ranges::none_of(named, [&](int other) { return yields_to(preset, other); }))
      kept.push_back(preset);
  }
  return kept;
}

bool RuleNames::is_of_a_site(int preset) const {
  return std::ranges::count(names_[preset].words, kSiteWord) > 0;
}

int size_named_in(std::string_view text) {
  return size_among(words_of(text));
}

bool names_no_rules(std::string_view text) {
  return std::ranges::all_of(words_of(text), fits_any_rules);
}

std::string titles_of(const Record& record) {
  constexpr std::array<std::string_view, 10> kOfPeopleAndPlaces{
      "attacker",  "defender", "black", "white",    "player",
      "annotator", "compiler", "site",  "location", "tafl-"};
  std::string titles;
  for (const Tag& tag : record.tags) {
    const auto is_in_name = [&](std::string_view word) { return tag.name.find(word) != kNotFound; };
    if (titles.size() < kLongestTitle && std::ranges::none_of(kOfPeopleAndPlaces, is_in_name))
      (titles += std::string_view(tag.value).substr(0, kLongestTitle)) += '\n';
  }
  return titles += std::string_view(record.comment).substr(0, kLongestTitle);
}

}  // namespace tafl::records
