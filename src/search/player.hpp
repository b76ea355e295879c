#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "search/searcher.hpp"

namespace tafl {

inline constexpr int kWeakestLevel = 1;
inline constexpr int kStrongestLevel = 8;
inline constexpr int kDefaultLevel = 4;

/// How a level searches. Levels count nodes, not time, so each plays alike on every machine.
/// `seed` varies its play from game to game.
SearchLimits level_limits(int level, std::uint64_t seed);

/// The move that a level takes from the book, if it reads the book and the game is still in it.
std::optional<Move> level_book_move(const Game& game, int level, std::uint64_t seed);

/// The level that makes this move for a strength from 0 to 8. At 2.25, level 3 makes a quarter of
/// the moves and level 2 the rest. Below 1, the rest are aimless, which is level 0.
int level_of_move(const Game& game, double strength, std::uint64_t seed);

struct Decision {
  Move move;
  Score score;  // For the computer, as far as its level can tell.
  /// Set when neither side can hope to win. It is set again every ten moves, not on each.
  bool offers_draw = false;
  std::vector<Move> line;  // Of a hint: the play that it expects, from its move on.
};

/// The computer as an opponent and adviser.
class ComputerPlayer {
 public:
  struct Constraints {
    std::optional<ClockState> clock;
    std::function<bool(std::uint64_t nodes)> should_stop;
  };

  explicit ComputerPlayer(NetLibrary nets = {}) : searcher_(std::move(nets), kTableMegabytes) {}

  void set_nets(NetLibrary nets) { searcher_.set_nets(std::move(nets)); }

  /// As Searcher::stop_when, for hints and draw offers as well as moves.
  void stop_when(std::function<bool()> is_cancelled) {
    searcher_.stop_when(std::move(is_cancelled));
  }

  /// Its move in a game that is not over. Keep one seed for a whole game.
  Decision decide(const Game& game, int level, std::uint64_t seed,
                  const Constraints& constraints = {});

  /// The same at any strength from 0 to 8, as level_of_move has it.
  Decision decide_at(const Game& game, double strength, std::uint64_t seed,
                     const Constraints& constraints = {});

  /// The best move that a short search at full strength finds, in a game that is not over.
  Decision hint(const Game& game);

  /// Whether the computer, playing `side`, takes a draw: in a dead position, or when it is losing.
  bool accepts_draw(const Game& game, Side side);

 private:
  static constexpr std::size_t kTableMegabytes = 8;

  Searcher searcher_;
};

}  // namespace tafl
