#include <algorithm>

#include "support/oracle.hpp"

namespace tafl::test {

OracleGame::OracleGame(const RuleSet& rules) : rules_(&rules), boards_{OracleBoard(rules)} {
  if (legal_moves().empty()) outcome_ = {win_for(opponent(board().turn())), Reason::NoMoves};
}

int OracleGame::earlier_occurrences(const OracleBoard& position, std::size_t before) const {
  const auto first = boards_.begin() + (rules_->repetition.counts_start ? 0 : 1);
  return static_cast<int>(std::count(first, boards_.begin() + before, position));
}

bool OracleGame::is_barred(OracleMove move) const {
  if (rules_->repetition.rule == RepetitionRule::DefendersVary) {
    if (board().turn() != Side::Defenders || move == kOraclePass) return false;
    const auto comes_back = [&](const OracleBoard& earlier) {
      return !earlier.is_in_run() && board().leads_to_pieces_of(move, earlier);
    };
    return std::count_if(boards_.begin() + (rules_->repetition.counts_start ? 0 : 1), boards_.end(),
                         comes_back) +
               1 >=
           rules_->repetition.occurrence;
  }
  if (rules_->repetition.rule != RepetitionRule::Vary) return false;
  OracleBoard next = board();
  next.play(move);
  if (earlier_occurrences(next, boards_.size()) + 1 < rules_->repetition.occurrence) return false;

  // The positions from its last occurrence to this one.
  std::vector<OracleBoard> cycle(std::find(boards_.rbegin(), boards_.rend(), next).base() - 1,
                                 boards_.end());
  cycle.push_back(next);
  const auto is_pressing = [&](Side side) {
    for (std::size_t i = 1; i < cycle.size(); ++i) {
      if (cycle[i - 1].turn() == side && cycle[i].winning_moves(side).empty()) return false;
    }
    return true;
  };
  const Side mover = board().turn();
  return !(is_pressing(opponent(mover)) && !is_pressing(mover));
}

std::vector<OracleMove> OracleGame::legal_moves() const {
  if (outcome_.is_over()) return {};
  std::vector<OracleMove> moves = board().moves();
  std::erase_if(moves, [&](OracleMove move) { return is_barred(move); });
  return moves;
}

std::set<Cell> OracleGame::play(OracleMove move) {
  OracleBoard next = board();
  const Side mover = next.turn();
  std::set<Cell> victims = next.play(move);
  boards_.push_back(next);
  outcome_ = judge(mover);
  return victims;
}

Outcome OracleGame::judge(Side mover) const {
  if (board().king_escaped()) return {Winner::Defenders, Reason::KingEscaped};
  if (board().king_taken()) return {Winner::Attackers, Reason::KingCaptured};
  if (rules_->exit_fort && mover == Side::Defenders && board().has_fort()) {
    return {Winner::Defenders, Reason::ExitFort};
  }
  if (rules_->encirclement && mover == Side::Attackers && board().has_ring()) {
    return {Winner::Attackers, Reason::Encircled};
  }
  if (rules_->no_escape && board().has_no_escape()) return {Winner::Attackers, Reason::NoEscape};
  if (legal_moves().empty()) return {win_for(opponent(board().turn())), Reason::NoMoves};

  if (earlier_occurrences(board(), boards_.size()) >= rules_->repetition.occurrence) {
    switch (rules_->repetition.rule) {
      case RepetitionRule::Draw: return {Winner::Draw, Reason::Repetition};
      case RepetitionRule::DefendersLose: return {Winner::Attackers, Reason::Repetition};
      case RepetitionRule::MoverLoses: return {win_for(opponent(mover)), Reason::Repetition};
      case RepetitionRule::MoverWins: return {win_for(mover), Reason::Repetition};
      case RepetitionRule::Ignore:
      case RepetitionRule::Vary:
      case RepetitionRule::DefendersVary: break;
    }
  }

  int turns = 0;
  for (std::size_t i = 1; i < boards_.size(); ++i) {
    if (boards_[i].turn() != boards_[i - 1].turn()) ++turns;
  }
  if (rules_->move_limit != kNoMoveLimit && turns >= 2 * rules_->move_limit) {
    return {Winner::Draw, Reason::MoveLimit};
  }
  return {};
}

}  // namespace tafl::test
