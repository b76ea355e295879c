#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "eval/score.hpp"
#include "search/prover.hpp"

namespace tafl {

/// A line that is proved to win or to lose, and its score for the side that begins it.
struct ProvedLine {
  Score score;
  std::vector<Move> moves;
};

/// The short endings from one position, proved a little at a time beside a search. The search
/// prunes the quiet moves with which a fort, a ring or a blockade begins, and the prover does not.
class RootProofs {
 public:
  /// Three moves of the winner's.
  static constexpr int kLongestPlies = 5;

  /// Turns to the game's position, where only `moves` may be played. The game must stay as it is.
  void begin(const Game& game, const MoveList& moves);

  /// Allows so many more nodes. Work that is cut short goes on after the next call.
  void allow(std::uint64_t nodes, Prover::ShouldStop should_stop);
  /// The nodes used since then.
  [[nodiscard]] std::uint64_t nodes() const { return prover_.nodes(); }
  [[nodiscard]] bool has_stopped() const { return prover_.has_stopped(); }

  /// The shortest win for the side to move, if it takes at most `plies`.
  std::optional<ProvedLine> find_win(int plies);

  /// How `move` loses, if the opponent then wins within `plies`.
  std::optional<ProvedLine> refute(Move move, int plies);

 private:
  struct Candidate {
    Move move;
    int fails_within = -1;  // After it, the mover has no win in so many plies.
    int holds_for = -1;     // Nor has the opponent in so many.
  };

  std::optional<ProvedLine> prove(Move move, Side winner, int plies, int& excluded_plies);

  Prover prover_;
  const Game* game_ = nullptr;
  std::vector<Candidate> candidates_;
};

}  // namespace tafl
