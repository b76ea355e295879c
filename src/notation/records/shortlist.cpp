#include "notation/records/shortlist.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "notation/lineage.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"
#include "rules/rules_key.hpp"
#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl::records {
namespace {

constexpr std::size_t kRulesKeptCompiled = 64;

std::vector<RuleSet> with_classic_first(std::vector<RuleSet> presets) {
  RuleSet classic = classic_rules();
  std::erase(presets, classic);
  presets.insert(presets.begin(), std::move(classic));
  return presets;
}

/// The rules from a position tag on. The side of the first move is to move, whatever the rules say.
Result<RuleSet> from_position(RuleSet rules, const Draft& draft) {
  if (draft.position.line == 0) return rules;
  auto setup = parse_position(draft.position.value, rules.start.turn);
  if (!setup) return tl::unexpected(setup.error());
  if (const MoveLine& moves = draft.record.moves; !moves.empty()) {
    const Square from = moves[0].move.from;
    const Piece first = from.on_board(setup->size) ? setup->pieces[from] : Piece::None;
    if (first != Piece::None) setup->turn = side_of(first);
  }
  rules.set_start(*setup);
  return rules;
}

/// Keeps the candidates that pass the test, unless none does.
template <typename Test>
void prefer(std::vector<Candidate>& candidates, Test test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

/// From a position tag on, `copenhagen-13` is `copenhagen`.
void drop_twins(std::vector<Candidate>& candidates) {
  for (auto first = candidates.begin(); first != candidates.end(); ++first) {
    const auto is_twin = [&](const Candidate& other) {
      return RulesKey(first->rules->set()).plays_like(RulesKey(other.rules->set()));
    };
    candidates.erase(std::remove_if(first + 1, candidates.end(), is_twin), candidates.end());
  }
}

}  // namespace

Shortlister::Shortlister(std::optional<RuleSet> given, std::vector<RuleSet> presets)
    : given_(std::move(given)),
      presets_(with_classic_first(std::move(presets))),
      names_(presets_),
      preset_starts_(presets_.size()) {}

Result<std::shared_ptr<const Rules>> Shortlister::compiled(const RuleSet& rules,
                                                           const Draft& draft) {
  const Result<RuleSet> placed = from_position(rules, draft);
  if (!placed) return tl::unexpected(placed.error());
  for (const auto& known : recently_compiled_) {
    if (known->set() == *placed) return known;
  }
  if (recently_compiled_.size() == kRulesKeptCompiled) recently_compiled_.clear();
  return Rules::compile(*placed).map(
      [&](const auto& made) { return recently_compiled_.emplace_back(made); });
}

Result<Shortlist> Shortlister::only(const RuleSet& rules, const Draft& draft, RulesSource source) {
  return compiled(rules, draft).map([&](const auto& made) { return Shortlist{{{made}}, source}; });
}

Result<Shortlist> Shortlister::best_fitting(const Presets& presets, const Draft& draft,
                                            RulesSource source) {
  Shortlist list{.source = source};
  for (const int preset : presets) {
    std::optional<Game> placed;
    std::optional<Game>& start = draft.position.line == 0 ? preset_starts_[preset] : placed;
    if (!start) {
      const auto rules = compiled(presets_[preset], draft);
      if (!rules) continue;
      start.emplace(*rules);
    }
    list.candidates.push_back({start->shared_rules(), preset, fit_of(draft, *start)});
  }
  if (list.candidates.empty()) return tl::unexpected(compiled(presets_[presets[0]], draft).error());
  const auto merit = [](const Candidate& some) {
    return std::pair(some.fit.legal_moves, -some.fit.doubts);
  };
  const auto best = merit(std::ranges::max(list.candidates, {}, merit));
  std::erase_if(list.candidates, [&](const Candidate& some) { return merit(some) != best; });
  list.allows_moves = best.first == draft.record.moves.size();
  return list;
}

void Shortlister::warn_once(Draft& draft, Message reason) {
  constexpr std::size_t kMostRemembered = 100;
  std::string text = english(reason);
  if (std::ranges::count(warned_, text) > 0) return;
  if (warned_.size() < kMostRemembered) warned_.push_back(std::move(text));
  draft.warnings.add({.line = draft.line, .reason = std::move(reason)});
}

void Shortlister::note_clash(const RuleSet& recorded, Draft& draft) {
  if (!given_) return;
  const Result<RuleSet> chosen = from_position(*given_, draft);
  if (!chosen || RulesKey(*chosen).plays_like(RulesKey(recorded))) return;
  warn_once(draft, words::record::own_rules(
                       {.is_named = !recorded.name.empty(), .name = excerpt(recorded.name)}));
}

Result<Shortlist> Shortlister::by_rules_string(Draft& draft) {
  if (draft.rules.value != last_rules_tag_) {
    Result<RuleSet> read = parse_rules_string(draft.rules.value);
    if (!read) return tl::unexpected(read.error());
    last_rules_tag_ = draft.rules.value;
    last_rules_read_ = std::move(*read);
    const RuleSet* same = preset_with(last_rules_read_, presets_);
    last_preset_read_ =
        same == nullptr ? Candidate::kNoPreset : static_cast<int>(same - presets_.data());
  }
  if (draft.guess.line != 0) return by_earlier_guess(draft);
  return only(last_rules_read_, draft, RulesSource::Record).map([&](Shortlist list) {
    list.candidates[0].preset = last_preset_read_;
    note_clash(list.candidates[0].rules->set(), draft);
    return list;
  });
}

Result<Shortlist> Shortlister::by_earlier_guess(Draft& draft) {
  const auto has_own_start = [&](const RuleSet& preset) {
    return preset.name == last_rules_read_.name && preset.start != last_rules_read_.start;
  };
  // The set-up was in the record before the guess was.
  if (draft.position.line == 0 && std::ranges::any_of(presets_, has_own_start))
    draft.position = {position_text(last_rules_read_.start), draft.rules.line};
  if (given_) return only(*given_, draft, RulesSource::Options);

  Presets fitted;
  const std::string names = " " + draft.guess.value + ",";
  for (int preset = 0; preset < std::ssize(presets_); ++preset) {
    if (names.find(" " + presets_[preset].name + ",") != kNotFound) fitted.push_back(preset);
  }
  if (!fitted.empty()) {
    Result<Shortlist> list = best_fitting(fitted, draft, RulesSource::Guess);
    if (list && list->allows_moves) return list;
  }
  return only(last_rules_read_, draft, RulesSource::Guess);
}

Message Shortlister::unknown_rules(std::string_view name) const {
  std::vector<std::string_view> names;
  names.reserve(presets_.size());
  for (const RuleSet& known : presets_) names.emplace_back(known.name);
  return unknown_name(words::name::rules(), name, names);
}

Result<Shortlister::Naming> Shortlister::naming_of(Draft& draft) {
  if (draft.rules.line != 0) {
    Presets named = names_.named_in(draft.rules.value);
    if (named.empty()) return fail(unknown_rules(draft.rules.value));
    return Naming{std::move(named), Place::RulesTag};
  }
  if (draft.record.tags.empty() && draft.record.comment.empty()) return Naming{};
  if (const std::string_view variant = draft.record.tag("variant"); !names_no_rules(variant)) {
    if (Presets named = names_.named_in(variant); !named.empty())
      return Naming{std::move(named), Place::VariantTag};
    if (!given_) warn_once(draft, unknown_rules(variant));
  }
  const std::string titles = titles_of(draft.record);
  Presets in_titles;
  for (std::string_view rest = titles; !rest.empty();) {
    for (const int preset : names_.named_in(take_line(rest))) {
      if (std::ranges::count(in_titles, preset) == 0) in_titles.push_back(preset);
    }
  }
  std::ranges::sort(in_titles);
  if (!in_titles.empty()) return Naming{std::move(in_titles), Place::Title};
  Presets of_site = names_.named_in(draft.record.tag("site"));
  std::erase_if(of_site, [&](int preset) { return !names_.is_of_a_site(preset); });
  return Naming{std::move(of_site), Place::Site};
}

/// Where a game that is named has several boards and the moves fit more than one.
void Shortlister::keep_one_size(Shortlist& named, const Draft& draft) const {
  const int size = size_named_in(titles_of(draft.record));
  prefer(named.candidates, [&](const Candidate& some) { return some.rules->set().size() == size; });
  prefer(named.candidates, [&](const Candidate& some) {
    return some.rules->set().size() == presets_[some.preset].size();
  });
  const std::vector<Candidate> all = named.candidates;
  std::erase_if(named.candidates, [&](const Candidate& some) {
    return std::ranges::any_of(all, [&](const Candidate& other) {
      return names_.are_one_game(some.preset, other.preset) && names_.is_usual_size(other.preset) &&
             !names_.is_usual_size(some.preset);
    });
  });
}

Result<Shortlist> Shortlister::by_names(Draft& draft) {
  const Result<Naming> naming = naming_of(draft);
  if (!naming) return tl::unexpected(naming.error());
  const auto unnamed = [&] {
    return given_ ? only(*given_, draft, RulesSource::Options) : by_moves(draft);
  };
  if (naming->presets.empty()) return unnamed();
  Result<Shortlist> named = best_fitting(naming->presets, draft, RulesSource::Record);
  if (!named) return naming->place == Place::RulesTag ? named : unnamed();
  keep_one_size(*named, draft);
  const std::string name = named->candidates[0].name();

  if (!named->allows_moves && naming->place != Place::RulesTag) {
    // A name covers several games, so it holds only if the moves bear it out, or fit no others.
    Result<Shortlist> other = unnamed();
    const bool fits = other && fit_of(draft, Game(other->candidates[0].rules)).legal_moves ==
                                   draft.record.moves.size();
    if (!fits) return given_ && naming->place < Place::VariantTag ? other : named;
    if (naming->place != Place::Site) {
      draft.warnings.add({.line = draft.line, .reason = words::record::misnamed_rules(name)});
    }
    return other;
  }
  if (!given_) return named;
  const auto is_given = [&](const Candidate& some) { return some.name() == given_->name; };
  if (naming->place >= Place::VariantTag) {
    prefer(named->candidates, is_given);
    note_clash(named->candidates[0].rules->set(), draft);
    return named;
  }
  if (naming->place == Place::Title && std::ranges::none_of(named->candidates, is_given))
    warn_once(draft, words::record::other_rules(name));
  return unnamed();
}

Result<Shortlist> Shortlister::by_moves(const Draft& draft) {
  Presets all(presets_.size());
  std::iota(all.begin(), all.end(), 0);
  return best_fitting(all, draft, RulesSource::Guess).map([&](Shortlist list) {
    const int size = size_named_in(titles_of(draft.record));
    prefer(list.candidates,
           [&](const Candidate& some) { return some.rules->set().size() == size; });
    prefer(list.candidates,
           [&](const Candidate& some) { return !names_.is_of_a_site(some.preset); });
    return list;
  });
}

tl::expected<Shortlist, Problem> Shortlister::shortlist(Draft& draft) {
  const bool has_string = draft.rules.line != 0 && looks_like_rules_string(draft.rules.value);
  Result<Shortlist> list = has_string ? by_rules_string(draft) : by_names(draft);
  if (list && draft.position.line != 0) drop_twins(list->candidates);
  if (list) return std::move(*list);
  const bool is_of_rules = has_string ? draft.rules.value != last_rules_tag_
                                      : draft.rules.line != 0 && !naming_of(draft);
  return tl::unexpected(Problem{.line = is_of_rules ? draft.rules.line : draft.position.line,
                                .reason = list.error().words});
}

}  // namespace tafl::records
