#pragma once

#include <optional>
#include <vector>

#include "notation/json/json.hpp"
#include "rules/game.hpp"
#include "solver/tables/table_set.hpp"
#include "solver/tables/work.hpp"

namespace tafl {

/// How a game ends with best play by both: the winner hurries, and the loser delays.
struct Verdict {
  Winner winner = Winner::Draw;
  /// None for a draw, and where the attackers win because the defenders can only go on for ever.
  std::optional<int> plies;
  /// False where the attackers might win in fewer plies by a repetition.
  bool is_shortest = true;
};

struct ExactAnswer {
  Verdict verdict;
  /// Every legal move, the best first. Its plies include it.
  std::vector<std::pair<Move, Verdict>> moves;
  /// Best play to the end. Empty where the verdict has no plies.
  std::vector<Move> line;
};

/// Fails, with the reason, under rules that the tables cannot honour.
Result<void> check_rules_for_exact_answer(const Rules& rules);

ExactAnswer answer_of_finished(const Game& game);

/// The answer without tables, if a brief search finds that every move leads to a quick end.
std::optional<ExactAnswer> answer_by_search(const Game& game);

/// What the tables say of a game that goes on, with its repetitions and its move limit.
class ExactSolver {
 public:
  /// The tables must be whole, down from the game's material.
  ExactSolver(Game game, TableSet tables);

  /// Whether a win might pass through a position that the game may not repeat again. If so, the
  /// answer needs a table of its own, with these cells.
  [[nodiscard]] bool history_matters() const;
  [[nodiscard]] Cells cells_for_history() const;

  /// `work` is for that table.
  [[nodiscard]] ExactAnswer answer(const TableWork& work);

 private:
  using Choice = std::pair<Move, Worth>;

  void build_table_for_history(const TableWork& work);
  /// Best first.
  [[nodiscard]] std::vector<Choice> choices(Position position) const;
  [[nodiscard]] Verdict verdict_of(Worth worth) const;

  Game game_;
  TableSet tables_;
  std::vector<Position> dead_ends_;
};

/// "The defenders win in 3 moves (5 plies)."
std::string verdict_text(const Game& game, const ExactAnswer& answer);
/// "defenders in 5", for a list of moves.
std::string short_verdict_text(const Verdict& verdict);

Json exact_json(const Game& game, const ExactAnswer& answer);

}  // namespace tafl
