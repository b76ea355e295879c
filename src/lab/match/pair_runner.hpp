#pragma once

#include <memory>

#include "lab/match/engine_player.hpp"
#include "lab/match/results.hpp"
#include "search/searcher.hpp"

namespace tafl {

/// Fails if an engine's protocol cannot carry its limit, its options or the rules.
Result<void> check_match_settings(const MatchSettings& settings);

/// Plays a match's pairs one after another, with a running copy of each engine. It is for one
/// thread, and the settings must outlive it.
class PairRunner {
 public:
  explicit PairRunner(const MatchSettings& settings);

  /// The opening depends on the seed and the number alone.
  MatchPair play_pair(std::int64_t number);

 private:
  MatchGame play_game(const Game& opening, Side first_side);
  void play_move(Game& game, int mover, GameClock& clock, ThinkingSpent& spent);
  [[nodiscard]] bool rules_explain(const EngineFault& fault, const Game& game, Side side);

  /// Does something with a contestant's player. If the engine is at fault, it is ended, and an
  /// EngineFault is thrown.
  template <typename Action>
  void deal_with(int contestant, FaultKind if_late, Action action);

  const MatchSettings& settings_;
  Game start_;
  Searcher opening_searcher_;
  std::array<std::unique_ptr<EnginePlayer>, 2> players_;
  std::array<int, 2> engine_seeds_{};
  std::optional<Move> refused_move_;
};

}  // namespace tafl
