#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "checker/strategy_walk.hpp"

namespace tafl {

/// The claims that together show a result of best play, whatever repeats. None if none can: the
/// rules have a move limit, or make the worth of endless play depend on the order of the moves.
std::vector<Claim> claims_for(Winner result, const RuleSet& rules);

/// Fails if no strategy from the start of these rules would show anything.
Result<void> check_start_of_proof(const Rules& rules);

/// Checks that the start of some rules has a result, given a strategy for each claim as lines of
/// text. It trusts no search, no table and no hash. docs/solving.md has the format.
class CertificateChecker {
 public:
  CertificateChecker(std::shared_ptr<const Rules> rules, Winner result);

  /// "d /1t1t1/tT1Tt/2K2/tT1Tt/1t1t1/ c3-c1": the side to move, the position and its move.
  static std::string line_of(const Position& position, Move move);

  Result<void> read_line(std::string_view line);

  /// How many of the lines the proof uses. `on_step` is called for each, and may throw.
  Result<std::uint64_t> check(const std::function<void(std::uint64_t)>& on_step) const;

 private:
  std::shared_ptr<const Rules> rules_;
  Winner result_;
  std::vector<Symmetry> symmetries_;
  std::unordered_map<std::string, Move> moves_;  // By pictures, and turned as they are.
};

}  // namespace tafl
