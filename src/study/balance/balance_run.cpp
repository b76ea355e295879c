#include "study/balance/balance_run.hpp"

#include <algorithm>
#include <tuple>

#include "rules/rules_key.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr int kRepetitionVariation = 8;
constexpr std::int64_t kFirstHeatGames = 6;
/// The heats play other games than the final, so that the luck that chose a finalist is not in its
/// figures.
constexpr std::uint64_t kHeatSeedMask = 0x6865617473;

void add_if_new(std::vector<NamedRules>& list, Result<NamedRules> named) {
  const auto is_alike = [&](const NamedRules& known) {
    return RulesKey(known.rules).plays_like(RulesKey(named->rules));
  };
  if (named && std::ranges::none_of(list, is_alike)) list.push_back(std::move(*named));
}

/// The label of `base` once it has become `rules`. What is no longer true of them is taken out.
std::string changed_label(const NamedRules& base, const RuleSet& rules,
                          std::span<const Switch> with, std::span<const Switch> without) {
  const auto claim = [](Switch id, bool on) {
    return (on ? " + " : " - ") + std::string(info(id).name);
  };
  const auto place_in = [](const std::string& label, const std::string& words) {
    return (label + ' ').find(words + ' ');
  };
  std::string label = base.label;
  for (const SwitchInfo& entry : switches()) {
    const bool was_on = has_switch(base.rules, entry.id);
    const std::string old_claim = claim(entry.id, was_on);
    const std::size_t at = place_in(label, old_claim);
    if (at != std::string::npos && has_switch(rules, entry.id) != was_on)
      label.erase(at, old_claim.size());
  }
  const auto add = [&](Switch id, bool on) {
    const auto named = [&](bool way) {
      return place_in(base.label, claim(id, way)) != std::string::npos;
    };
    if (!named(on) && !named(!on)) label += claim(id, on);
  };
  for (const Switch id : with) add(id, true);
  for (const Switch id : without) add(id, false);
  return label;
}

/// Each heat halves the field, and doubles the games that those left have played.
std::size_t field_after_heat(std::size_t field, int finalists) {
  return std::max(field / 2, static_cast<std::size_t>(finalists));
}

GameRange next_heat(GameRange heat) {
  return {heat.end, 2 * heat.end};
}

/// Sorts runs of `width` rows, which are one rule set's, by their mean unfairness. Among equals,
/// longer games show the closer fight.
std::vector<BalanceRow> fairest_first(const std::vector<BalanceRow>& rows, std::size_t width) {
  std::vector<std::tuple<double, double, std::size_t>> order;
  for (std::size_t first = 0; first < rows.size(); first += width) {
    double unfairness = 0;
    for (const BalanceRow& row : std::span(rows).subspan(first, width))
      unfairness += row.tally.unfairness();
    order.emplace_back(unfairness, -rows[first].tally.mean_moves(), first);
  }
  std::ranges::sort(order);
  std::vector<BalanceRow> sorted;
  for (const auto& entry : order) {
    const auto group = std::span(rows).subspan(std::get<std::size_t>(entry), width);
    sorted.insert(sorted.end(), group.begin(), group.end());
  }
  return sorted;
}

}  // namespace

Result<NamedRules> with_switches(const NamedRules& base, std::span<const Switch> with,
                                 std::span<const Switch> without) {
  return apply_switches(base.rules, with, without)
      .and_then(Rules::compile)
      .map([&](const auto& rules) {
        return NamedRules{changed_label(base, rules->set(), with, without), rules->set()};
      });
}

std::vector<NamedRules> with_each_variation(const NamedRules& base) {
  std::vector<NamedRules> list{base};
  for (const SwitchInfo& entry : switches()) {
    if (entry.variation == 0) continue;
    std::vector<Switch> with{entry.id};
    if (entry.id == Switch::OpenCorners) with.insert(with.begin(), Switch::EdgeEscape);
    add_if_new(list, with_switches(base, with));
  }
  return list;
}

std::vector<NamedRules> variation_combinations(const NamedRules& base) {
  std::vector<Switch> choices;
  for (const SwitchInfo& entry : switches()) {
    if (entry.variation != 0 && entry.variation != kRepetitionVariation)
      choices.push_back(entry.id);
  }
  std::vector<NamedRules> list{base};
  for (unsigned chosen = 0; chosen < 1U << choices.size(); ++chosen) {
    std::vector<Switch> added;
    std::vector<Switch> removed;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      const bool wanted = (chosen >> index & 1) != 0;
      if (wanted != has_switch(base.rules, choices[index]))
        (wanted ? added : removed).push_back(choices[index]);
    }
    add_if_new(list, with_switches(base, added, removed));
  }
  return list;
}

Result<BalanceRun> BalanceRun::begin(BalancePlan plan) {
  if (plan.rule_sets.empty() || plan.strengths.empty() || plan.games.end <= plan.games.first)
    return fail(words::study::no_games());
  if (std::ranges::count(plan.strengths, Strength{}) > 0) return fail(words::balance::no_nodes());
  BalanceRun run(std::move(plan));
  const BalancePlan& own = run.plan_;
  for (const NamedRules& named : own.rule_sets) {
    Result<BalanceRow> row =
        balance_row(named, own.strengths.front(), own.seed ^ kHeatSeedMask, own.nets);
    if (!row) return tl::unexpected(row.error());
    run.rows_.push_back(std::move(*row));
  }
  run.is_in_heats_ = own.finalists > 0 && std::ssize(run.rows_) > own.finalists;
  run.round_ = {0, kFirstHeatGames};
  if (!run.is_in_heats_) run.begin_final();
  return run;
}

void BalanceRun::begin_final() {
  std::vector<BalanceRow> rows;
  for (const BalanceRow& row : rows_) {
    for (const Strength& strength : plan_.strengths)
      rows.push_back({row.label, row.rules, strength, plan_.seed, row.measurer});
  }
  rows_ = std::move(rows);
  round_ = plan_.games;
  is_in_heats_ = false;
}

std::int64_t BalanceRun::job_count() const {
  return is_done_ ? 0 : (round_.end - round_.first) * std::ssize(rows_);
}

Game BalanceRun::play(std::int64_t job, Searcher& searcher) const {
  return play_balance_game(row_of(job), number_of(job), searcher);
}

void BalanceRun::record(std::int64_t job, const Game& finished) {
  const GameRange game{number_of(job), number_of(job) + 1};
  const BalanceTally result{{{{finished.outcome().winner, finished.outcome().reason}, 1}},
                            finished.history().turns()};
  if (rows_[job % std::ssize(rows_)].add({&game, 1}, result)) ++games_played_;
}

void BalanceRun::finish_round() {
  if (!is_in_heats_) {
    is_done_ = true;
    return;
  }
  rows_ = fairest_first(rows_, 1);
  rows_.resize(field_after_heat(rows_.size(), plan_.finalists));
  round_ = next_heat(round_);
  if (std::ssize(rows_) == plan_.finalists) begin_final();
}

std::int64_t BalanceRun::games_in_all() const {
  std::size_t field = plan_.rule_sets.size();
  std::int64_t games = 0;
  for (GameRange heat{0, kFirstHeatGames};
       plan_.finalists > 0 && field > static_cast<std::size_t>(plan_.finalists);
       heat = next_heat(heat)) {
    games += static_cast<std::int64_t>(field) * (heat.end - heat.first);
    field = field_after_heat(field, plan_.finalists);
  }
  return games + static_cast<std::int64_t>(field * plan_.strengths.size()) *
                     (plan_.games.end - plan_.games.first);
}

std::vector<BalanceRow> BalanceRun::results() const {
  if (plan_.finalists == 0) return rows_;
  std::vector<BalanceRow> rows = fairest_first(rows_, is_in_heats_ ? 1 : plan_.strengths.size());
  if (is_in_heats_) rows.resize(plan_.finalists);
  return rows;
}

}  // namespace tafl
