#include "study/solve.hpp"

#include <fmt/core.h>

#include "notation/game_words.hpp"
#include "search/prover.hpp"
#include "study/lines.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr std::size_t kSolveTableMegabytes = 16;
constexpr std::uint64_t kThreatNodes = 2'000'000;
constexpr std::uint64_t kShorteningNodes = 100'000'000;

/// Records a win in `plies`, unless the work is stopped before its line is whole.
bool record_win(Prover& prover, const Game& game, Side side, int plies, Proof& proof) {
  std::vector<Move> line = prover.winning_line(game, side, plies);
  if (std::ssize(line) < plies) return false;
  proof.winner = win_for(side);
  proof.line = std::move(line);
  return true;
}

}  // namespace

Proof solve(const Game& game, const SolveLimits& limits) {
  if (game.is_over()) {
    const Winner winner = game.outcome().winner;
    return {winner == Winner::Draw ? Winner::None : winner};
  }
  Proof proof;
  Prover prover(kSolveTableMegabytes);
  const auto allow = [&](std::uint64_t most) {
    prover.stop_when([&limits, most](std::uint64_t nodes) {
      return nodes >= most || (limits.should_stop && limits.should_stop());
    });
  };
  const std::array sides{game.turn(), opponent(game.turn())};

  prover.set_means(Prover::Means::Threats);
  for (const Side side : sides) {
    allow(kThreatNodes);
    const auto plies = prover.shortest_win(game, side, limits.depth);
    if (plies && record_win(prover, game, side, *plies, proof)) break;
  }

  prover.set_means(Prover::Means::AnyMove);
  const bool is_won = proof.winner != Winner::None;
  allow(is_won ? kShorteningNodes : UINT64_MAX);
  const int deepest = is_won ? static_cast<int>(proof.line.size()) - 1 : limits.depth;
  for (int depth = 1; depth <= deepest; ++depth) {
    if (limits.progress) limits.progress(proof);
    for (const Side side : sides) {
      if (is_won && proof.winner != win_for(side)) continue;
      if (prover.wins_within(game, side, depth) && record_win(prover, game, side, depth, proof))
        return proof;
    }
    if (prover.has_stopped()) break;
    proof.depth = depth;
  }
  return proof;
}

Message proof_message(const Game& game, const Proof& proof) {
  if (game.is_over()) return words::study::is_over(outcome_message(game));
  if (proof.winner == Winner::None) return words::study::no_forced_win(proof.depth);
  const Side side = proof.winner == Winner::Attackers ? Side::Attackers : Side::Defenders;
  return words::study::forced_win({.is_shortest = proof.is_shortest(),
                                   .moves = moves_by(side, game, proof.line),
                                   .plies = proof.line.size(),
                                   .side = side_name(side)});
}

}  // namespace tafl
