#include "study/review/proved_search.hpp"

#include "search/root_proofs.hpp"

namespace tafl {
namespace {

/// Some hundred times what a position of a real game takes.
constexpr std::uint64_t kMostProofNodes = 8'000'000;
constexpr int kPlies = RootProofs::kLongestPlies;

SearchReport with_line(SearchReport report, ProvedLine line) {
  report.lines = {{line.score, std::move(line.moves)}};
  return report;
}

}  // namespace

SearchReport proved_search(const Game& game, std::uint64_t nodes, Searcher& searcher) {
  SearchReport report = searcher.search(game, {.nodes = nodes});
  if (report.lines.empty() || report.score() >= win_in(kPlies)) return report;

  MoveList moves = game.legal_moves();
  RootProofs proofs;
  proofs.begin(game, moves);
  proofs.allow(kMostProofNodes, [&](std::uint64_t) { return searcher.is_cancelled(); });
  if (auto win = proofs.find_win(kPlies)) return with_line(std::move(report), std::move(*win));
  std::optional<ProvedLine> longest_loss = proofs.refute(report.best_move(), kPlies);
  if (!longest_loss) return report;

  moves.erase_if([&](Move move) {
    if (move == report.best_move()) return true;
    const std::optional<ProvedLine> loss = proofs.refute(move, kPlies);
    if (loss && loss->score > longest_loss->score) longest_loss = loss;
    return loss.has_value();
  });
  return moves.empty() ? with_line(std::move(report), std::move(*longest_loss))
                       : searcher.search_among(game, moves, {.nodes = nodes});
}

}  // namespace tafl
