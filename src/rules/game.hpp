#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rules/history.hpp"
#include "rules/outcome.hpp"
#include "rules/position.hpp"
#include "rules/refusal.hpp"

namespace tafl {

/// A move that was played, and what it did.
struct PlayedMove {
  Move move;
  Piece piece;  // Piece::None for a pass.
  MoveEffect effect;

  [[nodiscard]] Side mover() const { return effect.mover; }
  /// The soldiers that it captured: every capture but the king's.
  [[nodiscard]] std::vector<Square> captured_soldiers() const;
};

/// A game from its start: the position, the moves that led to it, and how it ended. A copy is an
/// independent game. One game is for one thread at a time.
class Game {
 public:
  explicit Game(std::shared_ptr<const Rules> rules);

  /// Compiles the rules and starts a game under them.
  static Result<Game> start(RuleSet rule_set);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const RuleSet& rule_set() const { return rules_->set(); }
  [[nodiscard]] const std::shared_ptr<const Rules>& shared_rules() const { return rules_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] Side turn() const { return position_.turn(); }
  [[nodiscard]] const std::vector<PlayedMove>& moves() const { return moves_; }
  [[nodiscard]] int ply() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] bool is_over() const { return outcome_.is_over(); }

  [[nodiscard]] bool has_moved(Side side) const;

  /// None once the game is over.
  [[nodiscard]] MoveList legal_moves() const;
  [[nodiscard]] int legal_move_count() const;

  /// Why `move` may not be played now, or nothing if it may.
  [[nodiscard]] std::optional<Refusal> refusal(Move move) const;

  /// Makes room for so many more moves.
  void reserve(int plies) {
    moves_.reserve(moves_.size() + plies);
    history_.reserve_more(plies);
  }

  /// Plays a move, or changes nothing and says why not.
  tl::expected<void, Refusal> play(Move move);

  /// Takes back the last move, if there is one, and any ending with it.
  void undo();

  /// What a player means by taking back, when those of `askers` ask: an ending that the board does
  /// not show, or else the latest whole turn of theirs and all after it. False if there is neither.
  bool take_back(std::span<const Side> askers);

  /// Ends a game that is still going on by the players' doing.
  void end(Outcome outcome);
  void resign(Side loser) { end({win_for(opponent(loser)), Reason::Resignation}); }
  void agree_draw() { end({Winner::Draw, Reason::Agreement}); }

  /// Reopens a game that ended by repetition or by the players' doing, as some records play on past
  /// one. Returns false, and changes nothing, after any other ending.
  bool play_on();

  /// Which occurrence of its position a legal move would bring about: 1 for a new one.
  [[nodiscard]] int occurrence_after(Move move) const;

  /// The squares that made the ending: the king's captors, the fort, the ring, the king's own
  /// square or the pieces who cannot move. None for an ending that the board does not show.
  [[nodiscard]] std::vector<Square> ending_squares() const;

 private:
  [[nodiscard]] bool moves_can_be_barred() const;
  /// Only where moves can be barred. The squares are found once for all of a position's moves.
  [[nodiscard]] bool is_barred(Move move, const SquareSet& mercenary_captures) const;
  [[nodiscard]] bool all_moves_are_barred() const;
  [[nodiscard]] Outcome judge(Side mover) const;

  /// Asks `question` with a possible move played, and takes the move back.
  template <typename Question>
  auto after(Move move, Question question) const;

  std::shared_ptr<const Rules> rules_;
  // Mutable so that a question about a move can try it without copying the history.
  mutable Position position_;
  mutable History history_;
  std::vector<PlayedMove> moves_;
  Outcome outcome_;
};

}  // namespace tafl
