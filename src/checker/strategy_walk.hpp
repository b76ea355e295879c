#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "checker/picture.hpp"

namespace tafl {

/// What a side claims that it can do, however the other plays.
struct Claim {
  enum class Goal : std::uint8_t {
    Win,   // End the game on the board in its favour, with no position occurring twice.
    Hold,  // Do that, or else play on for ever.
  };
  Side side;
  Goal goal;

  bool operator==(const Claim&) const = default;
};

/// Plays a side's strategy against every reply, and fails if it breaks the claim. It knows nothing
/// but the rules. Each position is visited once, in an order that the rules and the strategy fix.
class StrategyWalk {
 public:
  /// The side's move. It is not asked for where the king can escape, or be taken, at once.
  using Strategy = std::function<std::optional<Move>(const Position&, const Picture&)>;
  /// Whether a position needs no visit, since somebody else answers for it.
  using IsSettled = std::function<bool(const Position&)>;

  StrategyWalk(const Rules& rules, Claim claim, Strategy strategy, IsSettled is_settled = {});

  /// Walks on from a position in which the game is not over. After a failure it is of no more use.
  Result<void> follow(Position position);

  [[nodiscard]] bool has_visited(const Picture& picture) const {
    return visits_.contains(picture.letters);
  }

 private:
  enum class Visit : std::uint8_t { OnPath, Done };

  struct Step {
    Visit* visit;            // Null where the other side is to move.
    std::vector<Move> left;  // The last of these is on the board while `is_playing`.
    bool is_playing = false;
    MoveEffect effect;
  };

  Result<void> enter(Position& position);
  [[nodiscard]] bool wins_at_once(Position& position) const;

  Claim claim_;
  Strategy strategy_;
  IsSettled is_settled_;
  std::vector<Symmetry> symmetries_;
  /// The side's own turns, through which every cycle leads.
  std::unordered_map<std::string, Visit> visits_;
  std::vector<Step> path_;  // It may be millions of moves long, which no call stack holds.
};

}  // namespace tafl
