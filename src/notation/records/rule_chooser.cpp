#include "notation/records/rule_chooser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "notation/records/referee.hpp"
#include "notation/records/tags.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"

namespace tafl::records {
namespace {

constexpr std::size_t kRulesKeptCompiled = 32;

/// "Copenhagen Hnefatafl 11x11" and "copenhagen" have the same key.
std::string preset_key(std::string_view name) {
  std::string key;
  const std::string words = model_tag_name(name) + "-";
  for (std::string_view rest = words; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find('-'));
    rest.remove_prefix(word.size() + 1);
    const bool is_size = is_digit(word[0]) && word.find('x') != kNotFound;
    if (!is_size && word != "hnefatafl" && word != "tafl" && word != "rules") key += word;
  }
  return key;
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

struct Candidate {
  const Game* start;
  Fit fit;

  [[nodiscard]] const std::string& name() const { return start->rule_set().name; }
  [[nodiscard]] bool fits_as_well_as(const Candidate& other) const {
    return fit.legal_moves == other.fit.legal_moves && fit.doubts == other.fit.doubts;
  }
  [[nodiscard]] std::string verdict() const {
    if (!fit.outcome.is_over()) return fmt::format("{} (not ended)", name());
    return fmt::format("{} ({}, {})", name(), winner_name(fit.outcome.winner),
                       reason_name(fit.outcome.reason));
  }
};

/// The other presets that fit as well as the chosen one and end the game differently.
std::string rivals_of(const Candidate& chosen, const std::vector<Candidate>& candidates) {
  std::string rivals;
  for (const Candidate& other : candidates) {
    if (other.fits_as_well_as(chosen) && other.fit.outcome != chosen.fit.outcome) {
      rivals += (rivals.empty() ? "" : ", ") + other.verdict();
    }
  }
  return rivals;
}

}  // namespace

RuleChooser::RuleChooser(std::optional<RuleSet> given, std::vector<RuleSet> presets)
    : given_(std::move(given)), presets_(std::move(presets)) {
  RuleSet classic = classic_rules();
  std::erase(presets_, classic);
  presets_.insert(presets_.begin(), std::move(classic));
}

const RuleSet* RuleChooser::preset_named(std::string_view name) const {
  if (name.empty()) return nullptr;
  const auto found = std::ranges::find(
      presets_, preset_key(name), [](const RuleSet& preset) { return preset_key(preset.name); });
  return found == presets_.end() ? nullptr : &*found;
}

Result<RuleChooser::SharedRules> RuleChooser::compiled(const RuleSet& rules, const Draft& draft) {
  const Result<RuleSet> placed = from_position(rules, draft);
  if (!placed) return tl::unexpected(placed.error());
  for (const SharedRules& known : recently_compiled_) {
    if (known->set() == *placed) return known;
  }
  if (recently_compiled_.size() == kRulesKeptCompiled) recently_compiled_.clear();
  return Rules::compile(*placed).map(
      [&](const SharedRules& made) { return recently_compiled_.emplace_back(made); });
}

Result<RuleChooser::SharedRules> RuleChooser::named_by_rules_tag(const Draft& draft) {
  const std::string& text = draft.rules.value;
  if (text == last_rules_tag_ && !text.empty()) return compiled(last_rules_read_, draft);
  if (looks_like_rules_string(text)) {
    Result<RuleSet> read = parse_rules_string(text);
    if (!read) return tl::unexpected(read.error());
    last_rules_read_ = std::move(*read);
  } else if (const RuleSet* const preset = preset_named(text)) {
    last_rules_read_ = *preset;
  } else {
    std::vector<std::string_view> names;
    names.reserve(presets_.size());
    for (const RuleSet& known : presets_) names.emplace_back(known.name);
    return fail_unknown("rules", excerpt(text), names);
  }
  last_rules_tag_ = text;
  return compiled(last_rules_read_, draft);
}

Result<ChosenRules> RuleChooser::without_rules_tag(Draft& draft) {
  // A variant's name covers several games, so it holds only if the moves bear it out.
  SharedRules named;
  if (const RuleSet* const preset = preset_named(draft.record.tag("variant"))) {
    named = compiled(*preset, draft).value_or(nullptr);
  }
  const auto allows_moves = [&](const SharedRules& rules) {
    return fit_of(draft, Game(rules)).legal_moves == draft.record.moves.size();
  };
  if (named && allows_moves(named)) return ChosenRules{named, RulesSource::Record};

  const auto from_options = [](SharedRules rules) {
    return ChosenRules{std::move(rules), RulesSource::Options};
  };
  Result<ChosenRules> other = given_ ? compiled(*given_, draft).map(from_options) : guess(draft);
  if (!named) return other;
  if (!other || !allows_moves(other->rules)) return ChosenRules{named, RulesSource::Record};
  draft.warnings.add(
      {.line = draft.line,
       .reason = fmt::format("the record names {}, but its moves do not fit those rules",
                             named->set().name)});
  return other;
}

Result<ChosenRules> RuleChooser::guess(Draft& draft) {
  std::vector<Game> placed_starts;
  std::vector<Game>& starts = draft.position.line == 0 ? preset_starts_ : placed_starts;
  if (starts.empty()) {
    for (const RuleSet& preset : presets_) {
      if (const auto rules = compiled(preset, draft)) starts.emplace_back(*rules);
    }
    if (starts.empty()) return tl::unexpected(compiled(presets_[0], draft).error());
  }
  std::vector<Candidate> candidates;
  candidates.reserve(starts.size());
  for (const Game& start : starts) {
    const Fit fit = fit_of(draft, start);
    if (candidates.empty() || fit.legal_moves > 0) candidates.push_back({&start, fit});
  }

  const auto merit = [&](const Candidate& some) {
    const Winner stated = draft.record.result.winner;
    const bool explains_result = stated != Winner::None && some.fit.outcome.winner == stated;
    return std::tuple(some.fit.legal_moves, -some.fit.doubts, some.start == starts.data(),
                      games_fitted_[some.name()], explains_result);
  };
  const Candidate& best = *std::ranges::max_element(candidates, {}, merit);
  const bool fits = best.fit.legal_moves == draft.record.moves.size();
  for (const Candidate& some : candidates) {
    if (fits && some.fits_as_well_as(best)) ++games_fitted_[some.name()];
  }
  if (const std::string rivals = fits ? rivals_of(best, candidates) : ""; !rivals.empty()) {
    draft.warnings.add(
        {.line = draft.line,
         .reason = fmt::format("several rules fit with different results: took {} over {}",
                               best.verdict(), rivals)});
  }
  return ChosenRules{best.start->shared_rules(), RulesSource::Guess, !fits};
}

tl::expected<ChosenRules, Problem> RuleChooser::choose(Draft& draft) {
  const auto from_record = [](SharedRules rules) {
    return ChosenRules{std::move(rules), RulesSource::Record};
  };
  Result<ChosenRules> chosen =
      draft.rules.line == 0 ? without_rules_tag(draft) : named_by_rules_tag(draft).map(from_record);
  if (chosen) return *chosen;
  const bool rules_were_read = draft.rules.line == 0 || draft.rules.value == last_rules_tag_;
  const int line = rules_were_read ? draft.position.line : draft.rules.line;
  return tl::unexpected(Problem{.line = line, .reason = std::move(chosen.error().message)});
}

}  // namespace tafl::records
