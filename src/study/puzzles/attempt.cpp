#include "study/puzzles/attempt.hpp"

#include "search/prover.hpp"
#include "study/analysis.hpp"
#include "study/lines.hpp"

namespace tafl {
namespace {

constexpr std::uint64_t kAttemptProofNodes = 3'000'000;
constexpr std::uint64_t kRefutationNodes = 60'000;
constexpr std::size_t kRefutationPlies = 3;

/// The search's best play, but with a first move that is proved to hold for so many plies.
Appraisal refutation(const Game& game, Side solver, int plies, Prover& prover, Searcher& searcher) {
  Appraisal found = appraise(game, kRefutationNodes, searcher);
  if (game.is_over() || game.turn() == solver || plies == 0) return found;
  prover.stop_after(kAttemptProofNodes);
  if (prover.wins_within(after_line(game, {found.line.data(), 1}), solver, plies - 1)) {
    // A defence that outlasts `plies` is one that would be most stubborn against a longer win.
    const std::vector<Move> holding = prover.best_moves(game, solver, plies + 1, 1);
    if (!holding.empty()) found.line = holding;
  }
  return found;
}

}  // namespace

Attempt judge_attempt(const Game& game, std::span<const Move> solution, Move move,
                      Searcher& searcher) {
  if (!solution.empty() && move == solution.front())
    return {Attempt::Verdict::Right, {solution.begin() + 1, solution.end()}};

  const Side solver = game.turn();
  const Game after = after_line(game, {&move, 1});
  const int plies_left = std::max(static_cast<int>(solution.size()) - 1, 0);
  Prover prover;
  for (const Prover::Means means : {Prover::Means::Threats, Prover::Means::AnyMove}) {
    prover.set_means(means);
    prover.stop_after(kAttemptProofNodes);
    if (const auto plies = prover.shortest_win(after, solver, plies_left)) {
      prover.stop_when({});
      return {Attempt::Verdict::Right, prover.winning_line(after, solver, *plies)};
    }
  }

  Appraisal found = refutation(after, solver, plies_left, prover, searcher);
  found.line.resize(std::min(found.line.size(), kRefutationPlies));
  found.line.resize(after_line(after, found.line).ply() - after.ply());
  return {found.forced_win_for(solver) ? Attempt::Verdict::Slower : Attempt::Verdict::Wrong,
          std::move(found.line)};
}

}  // namespace tafl
