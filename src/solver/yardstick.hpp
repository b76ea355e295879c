#pragma once

#include <array>
#include <optional>

#include "rules/random.hpp"
#include "search/searcher.hpp"
#include "solver/tables/table_set.hpp"

namespace tafl {

/// The positions in which the engine is measured, by what there is to lose.
enum class Stake : std::uint8_t { ShortWin, LongWin, EndlessPlay };

inline constexpr std::array kStakes{Stake::ShortWin, Stake::LongWin, Stake::EndlessPlay};
inline constexpr int kLongestShortWin = 11;

/// A position in which some move gives away what the side to move has.
struct Trial {
  Setup setup;
  std::vector<Move> sound_moves;
  int move_count;
};

/// One of all such positions of `materials` with that stake, each as likely as any other. None if a
/// long search meets none.
std::optional<Trial> random_trial(const TableSet& tables, std::span<const Material> materials,
                                  Stake stake, Random random);

/// Whether a search of so many nodes, with nothing remembered, chooses a sound move.
bool passes(Searcher& searcher, const RuleSet& rules, const Trial& trial, std::uint64_t nodes);

}  // namespace tafl
