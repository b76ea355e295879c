#include "search/root_proofs.hpp"

#include <algorithm>

namespace tafl {

void RootProofs::begin(const Game& game, const MoveList& moves) {
  game_ = &game;
  prover_.turn_to(game);
  candidates_.clear();
  for (const Move move : moves) candidates_.push_back({move});
}

void RootProofs::allow(std::uint64_t nodes, Prover::ShouldStop should_stop) {
  prover_.stop_after(nodes, std::move(should_stop));
}

/// Whether `winner` wins within `plies` after the move. He is known not to in `excluded_plies`.
std::optional<ProvedLine> RootProofs::prove(Move move, Side winner, int plies,
                                            int& excluded_plies) {
  while (excluded_plies < plies && !prover_.wins_after(move, winner, excluded_plies + 1) &&
         !has_stopped()) {
    ++excluded_plies;
  }
  if (excluded_plies >= plies || has_stopped()) return std::nullopt;

  const int length = excluded_plies + 1;
  Game after = *game_;
  after.play(move);
  // If the nodes run out here the line is cut short, but the score stands.
  ProvedLine proof{winner == game_->turn() ? win_in(length + 1) : loss_in(length + 1),
                   prover_.winning_line(std::move(after), winner, length)};
  proof.moves.insert(proof.moves.begin(), move);
  prover_.turn_to(*game_);
  return proof;
}

std::optional<ProvedLine> RootProofs::find_win(int plies) {
  for (int rest = 0; rest < plies; ++rest) {
    for (Candidate& candidate : candidates_) {
      if (auto proof = prove(candidate.move, game_->turn(), rest, candidate.fails_within))
        return proof;
    }
  }
  return std::nullopt;
}

std::optional<ProvedLine> RootProofs::refute(Move move, int plies) {
  Candidate& candidate = *std::ranges::find(candidates_, move, &Candidate::move);
  return prove(move, opponent(game_->turn()), plies, candidate.holds_for);
}

}  // namespace tafl
