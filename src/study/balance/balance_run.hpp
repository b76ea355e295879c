#pragma once

#include <cstdint>
#include <vector>

#include "rules/switches.hpp"
#include "study/balance/balance.hpp"

namespace tafl {

/// The rules with some switches turned on and off, labelled "classic + weak-king". Checked.
Result<NamedRules> with_switches(const NamedRules& base, std::span<const Switch> with,
                                 std::span<const Switch> without = {});

/// The rules, and then the rules with each form of the eight variations that changes them.
std::vector<NamedRules> with_each_variation(const NamedRules& base);

/// The rules with each combination of the first seven variations, and none of those besides. The
/// eighth, on repetition, stays as it is.
std::vector<NamedRules> variation_combinations(const NamedRules& base);

struct BalancePlan {
  std::vector<NamedRules> rule_sets;
  std::vector<Strength> strengths;
  GameRange games;  // Of each rule set at each strength.
  std::uint64_t seed = 1;
  /// If not 0, heats at the first strength leave only so many of the fairest rule sets.
  int finalists = 0;
  NetLibrary nets;  // Those of the searchers that will play.
};

/// A plan, carried out in rounds. The games of a round may be played in any order and on any
/// threads. They take the rows in turn, so a run that is stopped has measured them all alike.
class BalanceRun {
 public:
  static Result<BalanceRun> begin(BalancePlan plan);

  [[nodiscard]] bool is_done() const { return is_done_; }
  /// Whether rule sets are still being weeded out.
  [[nodiscard]] bool is_in_heats() const { return is_in_heats_; }

  /// The games of this round are its jobs, numbered from 0.
  [[nodiscard]] std::int64_t job_count() const;
  [[nodiscard]] Game play(std::int64_t job, Searcher& searcher) const;
  void record(std::int64_t job, const Game& finished);
  [[nodiscard]] const BalanceRow& row_of(std::int64_t job) const {
    return rows_[job % std::ssize(rows_)];
  }
  /// Its game's number in the run of its row.
  [[nodiscard]] std::int64_t number_of(std::int64_t job) const {
    return round_.first + job / std::ssize(rows_);
  }
  void finish_round();

  [[nodiscard]] std::int64_t games_played() const { return games_played_; }
  [[nodiscard]] std::int64_t games_in_all() const;

  /// In the plan's order or, in a search for the fairest, the fairest first.
  [[nodiscard]] std::vector<BalanceRow> results() const;

 private:
  explicit BalanceRun(BalancePlan plan) : plan_(std::move(plan)) {}

  void begin_final();

  BalancePlan plan_;
  std::vector<BalanceRow> rows_;
  GameRange round_;
  std::int64_t games_played_ = 0;
  bool is_in_heats_ = false;
  bool is_done_ = false;
};

}  // namespace tafl
