#pragma once

#include <memory>

#include "engine/transport/channel.hpp"
#include "lab/match/settings.hpp"
#include "rules/clock.hpp"

namespace tafl {

/// An engine has shown that its board or its verdict is not ours.
class RulesDiffer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Another program in a seat of a match, whatever its protocol. Its faults are thrown as
/// ChannelClosed, DeadlinePassed, BadMessage or RulesDiffer, after which it is of no more use. Any
/// other exception is a fault of the match's settings.
class EnginePlayer {
 public:
  virtual ~EnginePlayer() = default;

  /// Starts the program if need be, and gives it a game that may have moves already. `seed` is
  /// above zero, and is for an engine that plays by chance and can be told how.
  virtual void begin_game(const Game& game, Side side, int seed) = 0;

  /// Tells it of the moves since it last looked. This is not on its clock.
  virtual void observe(const Game& game) = 0;

  /// Its move in the game that it has just observed. The move may be illegal.
  virtual Move choose(const Game& game, const GameClock& clock, Deadline deadline) = 0;

  /// Tells it of the result.
  virtual void end_game(const Game& game) = 0;
};

/// The settings and the contestant must outlive the player.
std::unique_ptr<EnginePlayer> uci_player(const MatchSettings&, const MatchEngine&);
std::unique_ptr<EnginePlayer> otep_player(const MatchSettings&, const MatchEngine&);
std::unique_ptr<EnginePlayer> bologna_player(const MatchSettings&, const MatchEngine&);

}  // namespace tafl
