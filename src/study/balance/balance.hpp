#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "search/searcher.hpp"
#include "study/balance/tally.hpp"

// The engine plays itself, to see which side some rules favour. Game number N of a run depends on
// nothing but the rules, the net, the strength, the seed and N, so a run can be cut up in any way.

namespace tafl {

inline constexpr std::size_t kBalanceTableMegabytes = 1;

struct NamedRules {
  std::string label;
  RuleSet rules;
};

/// The games numbered from `first` up to, but not including, `end`.
struct GameRange {
  std::int64_t first = 0;
  std::int64_t end = 0;

  auto operator<=>(const GameRange&) const = default;
};

/// What played some games. The results of two such measure different things.
struct Measurer {
  std::string version;    // Of tafl.
  std::string evaluator;  // As NetLibrary names it.

  [[nodiscard]] std::string text() const { return "tafl " + version + " with " + evaluator; }
  bool operator==(const Measurer&) const = default;
};

/// In place of a level of the computer: the player of beginner.hpp.
inline constexpr int kBeginner = 0;

/// Who plays: the engine with so many nodes a move, or else a level for each side.
struct Strength {
  std::uint64_t nodes = 0;
  std::optional<std::array<int, 2>> levels;

  [[nodiscard]] int level_of(Side side) const { return (*levels)[index_of(side)]; }
  bool operator==(const Strength&) const = default;
};

/// One rule set at one strength, and its results so far.
struct BalanceRow {
  std::string label;
  std::shared_ptr<const Rules> rules;  // With a move limit.
  Strength strength;
  std::uint64_t seed = 0;
  Measurer measurer;
  BalanceTally tally;
  std::vector<GameRange> played;  // In order, and apart from each other.

  /// Fails, and changes nothing, if any of those games is counted already.
  Result<void> add(std::span<const GameRange> games, const BalanceTally& results);
};

/// Fails on rules under which there is no game to play.
Result<BalanceRow> balance_row(const NamedRules& named, Strength strength, std::uint64_t seed,
                               const NetLibrary& nets);

/// "Between beginners, the game favours the defenders."
Message verdict_message(const BalanceRow& row);

/// The game is unfinished only if the searcher was cancelled.
Game play_balance_game(const BalanceRow& row, std::int64_t number, Searcher& searcher);

/// Adds up the rows that have the same rules, strength and seed. Fails if a game would count twice,
/// or if two of them were not played by the same version and evaluator.
Result<std::vector<BalanceRow>> merged(std::span<const BalanceRow> parts);

}  // namespace tafl
