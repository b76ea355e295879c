#pragma once

#include <functional>

#include "lab/match/settings.hpp"
#include "rules/clock.hpp"

namespace tafl::cli {

/// What plays one game for a bot.
class Mind {
 public:
  virtual ~Mind() = default;

  /// A legal move. Throws if it has none to give.
  virtual Move choose(const Game& game, const GameClock& clock) = 0;
  virtual bool accepts_draw(const Game& game) = 0;
};

/// Makes a mind for one side of a game.
using MindMaker = std::function<std::unique_ptr<Mind>(const Game&, Side)>;

MindMaker level_minds(int level, std::function<bool()> is_cancelled);

/// Each game gets a process of its own.
MindMaker engine_minds(const MatchEngine& engine);

}  // namespace tafl::cli
