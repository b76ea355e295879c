#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/record.hpp"
#include "study/analysis.hpp"
#include "study/reasons/explanation.hpp"

// A review has two steps. Each position is examined by itself, so they can be shared among cores,
// and then the moves are judged by how the appraisals differ.

namespace tafl {

inline constexpr std::uint64_t kReviewNodes = 80'000;
inline constexpr std::size_t kReviewTableMegabytes = 2;

enum class Judgement : std::uint8_t { None, Inaccuracy, Mistake, Blunder };

inline constexpr std::array kJudgements{Judgement::Inaccuracy, Judgement::Mistake,
                                        Judgement::Blunder};

inline constexpr std::array<std::string_view, 4> kJudgementNames{"", "inaccuracy", "mistake",
                                                                 "blunder"};

constexpr std::string_view judgement_name(Judgement judgement) {
  return kJudgementNames[static_cast<std::size_t>(judgement)];
}

/// What the search makes of one position of a game.
struct Examination {
  Appraisal best;
  /// The move that was played there, searched as deeply as the best.
  Appraisal played;
};

struct ReviewedMove {
  Move move;
  Side mover;
  Appraisal before;  // Its line is the best play in place of the move.
  Appraisal after;
  Judgement judgement = Judgement::None;
  /// What is wrong with the move, where the board shows it.
  std::optional<Explanation> reason;

  [[nodiscard]] Move best() const { return before.line.front(); }
  /// The win chance that the mover gave up.
  [[nodiscard]] double loss() const { return before.chance_for(mover) - after.chance_for(mover); }
};

/// Grows by one position at a time, and is a true review of the moves that it has reached.
class Review {
 public:
  /// Fails on a game with no moves.
  static Result<Review> begin(const Game& game);

  /// The positions to examine are numbered from 0, the start, to the number of moves.
  [[nodiscard]] int position_count() const { return game_.ply() + 1; }

  /// The game before the move with that number. Several threads may ask at once.
  [[nodiscard]] Game position(int number) const;

  /// It depends on nothing but the game and the nodes, whatever the searcher did before.
  [[nodiscard]] Examination examine(int number, std::uint64_t nodes, Searcher& searcher) const;

  /// Takes the examination of the next position.
  void add(Examination examination);

  /// The last move alone, judged as the whole review would judge it.
  [[nodiscard]] ReviewedMove last_move(std::uint64_t nodes, Searcher& searcher) const;

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const std::vector<ReviewedMove>& moves() const { return moves_; }
  [[nodiscard]] bool is_complete() const { return std::ssize(moves_) == game_.ply(); }
  [[nodiscard]] int count(Side side, Judgement judgement) const;

  /// The index of the move that decided the game: the loser's costliest error since he last stood
  /// level or better. Nothing if he made none.
  [[nodiscard]] std::optional<int> turning_point() const;

 private:
  explicit Review(Game game) : game_(std::move(game)) {}

  [[nodiscard]] ReviewedMove judged(int ply, const Examination& before,
                                    const Examination& after) const;

  Game game_;
  std::optional<Examination> latest_;
  std::vector<ReviewedMove> moves_;
};

/// "Blunder: lets the king escape with c1-a1. Better was c4-c1." Empty if it is not judged.
Message verdict_message(const ReviewedMove& move);

}  // namespace tafl
