#include "notation/rules_string.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

#include "notation/rules_keys.hpp"
#include "rules/symmetry.hpp"
#include "rules/validation.hpp"
#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl {
namespace {

using RulesEntries = std::map<std::string_view, std::string_view>;

constexpr std::string_view kBetweenEntries = " \t\r\n";
constexpr std::size_t kLongestRulesString = 20'000;

Result<RulesEntries> split_rules_entries(std::string_view text) {
  std::vector<std::string_view> known{"dim", "start", "starti"};
  for (const RulesStringKey& key : rules_keys()) known.emplace_back(key.name);

  RulesEntries entries;
  for (std::size_t start = text.find_first_not_of(kBetweenEntries); start != text.npos;) {
    const std::size_t end = std::min(text.find_first_of(kBetweenEntries, start), text.size());
    const std::string_view entry = text.substr(start, end - start);
    const std::size_t colon = std::min(entry.find(':'), entry.size());
    const std::string_view key = entry.substr(0, colon);
    if (std::ranges::find(known, key) == known.end()) {
      return fail(unknown_name(words::name::key(), key, known));
    }
    if (colon == entry.size()) return fail(words::key::no_colon(key));
    if (!entries.emplace(key, entry.substr(colon + 1)).second) {
      return fail(words::key::twice(key));
    }
    start = text.find_first_not_of(kBetweenEntries, end);
  }
  return entries;
}

Result<Setup> read_rules_start(const RulesEntries& entries) {
  if (!entries.contains("dim")) return fail(words::key::no_size());
  const bool inverted = entries.contains("starti");
  if (inverted == entries.contains("start")) {
    return fail(inverted ? words::key::two_starts() : words::key::no_start());
  }
  Result<Setup> start = parse_position(entries.find(inverted ? "starti" : "start")->second);
  if (!start) return start;
  if (const std::string_view size = entries.find("dim")->second;
      size != std::to_string(start->size)) {
    return fail(words::key::other_size({.ranks = start->size, .size = excerpt(size)}));
  }
  return inverted ? Symmetry(Symmetry::kMirrorRanks, start->size)(*start) : *start;
}

/// Whether OpenTafl would misread the rules if the key were left out for having its default value.
bool opentafl_needs_key(const RuleSet& rules, std::string_view key) {
  // It reads no key about entering unless there is "cenre", and then takes a missing one as empty.
  if (key.ends_with("re")) {
    return std::ranges::any_of(
        kZoneKinds, [&](ZoneKind kind) { return rules.zone(kind).may_enter != PieceSet::all(); });
  }
  // Its default here is not the one in its specification.
  return key == "dforp" && !rules.defender_camps.squares.empty();
}

/// Whether saved_rules_string would give the key a value of its own if it were left out.
bool saved_string_needs_key(const RuleSet& rules, std::string_view key) {
  if (key == "xrun") return rules.berserk == Berserk::MustCapture;
  return key == "xoff" && rules.berserk != Berserk::MayCapture &&
         has_attacking_officers(rules.start);
}

std::string write_rules_entries(const RuleSet& rules, bool with_extensions) {
  std::string text = fmt::format("dim:{} ", rules.size());
  // A key is written only if a reader who has seen the keys before it would be wrong without it.
  RuleSet understood = rules_string_defaults(rules.start);
  for (const RulesStringKey& key : rules_keys()) {
    if (key.is_extension() && !with_extensions) continue;
    const std::string value = key.write(rules);
    const bool is_needed = value != key.write(understood) || opentafl_needs_key(rules, key.name) ||
                           saved_string_needs_key(rules, key.name);
    if (!is_needed) continue;
    text += fmt::format("{}:{} ", key.name, value);
    key.read(value, understood);
  }
  return text + "start:" + position_text(rules.start);
}

}  // namespace

Result<RuleSet> parse_rules_string(std::string_view text) {
  if (text.size() > kLongestRulesString) {
    return fail(words::key::too_long(kLongestRulesString));
  }
  const Result<RulesEntries> entries = split_rules_entries(text);
  if (!entries) return tl::unexpected(entries.error());
  const Result<Setup> start = read_rules_start(*entries);
  if (!start) return tl::unexpected(start.error());

  RuleSet rules = rules_string_defaults(*start);
  for (const RulesStringKey& key : rules_keys()) {
    const auto entry = entries->find(key.name);
    if (entry == entries->end()) continue;
    if (const Result<void> read = key.read(entry->second, rules); !read) {
      return fail(words::key::invalid(
          {.key = key.name, .reason = read.error().words, .value = excerpt(entry->second)}));
    }
  }
  return validate(rules).map([&] { return rules; });
}

std::string rules_string(const RuleSet& rules) {
  return write_rules_entries(rules, /*with_extensions=*/true);
}

std::string saved_rules_string(std::string_view text) {
  const Result<RulesEntries> entries = split_rules_entries(text);
  if (!entries || entries->contains("xber")) return std::string(text);
  const Result<Setup> start = read_rules_start(*entries);
  if (!start) return std::string(text);
  const auto run = entries->find("ber");
  std::string keys;
  if (run != entries->end() && run->second == "c" && !entries->contains("xrun")) keys += "xrun:y ";
  if (has_attacking_officers(*start) && !entries->contains("xoff")) keys += "xoff:a ";
  // Just before the start is where rules_string would have written them.
  const std::string_view start_key = entries->lower_bound("start")->first;
  return std::string(text).insert(start_key.data() - text.data(), keys);
}

std::string opentafl_rules_string(const RuleSet& rules) {
  return write_rules_entries(rules, /*with_extensions=*/false);
}

bool looks_like_rules_string(std::string_view text) {
  return std::ranges::any_of(std::array{"dim:", "start:", "starti:"},
                             [&](std::string_view key) { return text.find(key) != text.npos; });
}

}  // namespace tafl
