#include "study/analysis.hpp"

#include <algorithm>

#include "rules/symmetry.hpp"
#include "study/lines.hpp"

namespace tafl {

double defenders_chance(Score for_defenders, double score_per_logit) {
  if (is_forced(for_defenders)) return for_defenders > 0 ? 1 : 0;
  return 1 / (1 + std::exp(-for_defenders / score_per_logit));
}

std::optional<int> Appraisal::forced_win_for(Side side) const {
  if (!is_forced(score) || score_for(side) < 0) return std::nullopt;
  return plies_to_end(score);
}

std::vector<Appraisal> appraisals(const Game& game, const SearchReport& report) {
  if (game.is_over()) {
    const Winner winner = game.outcome().winner;
    if (winner == Winner::Draw) return {{.score = kDrawScore, .drawishness = 1}};
    return {{winner == Winner::Defenders ? kWin : -kWin}};
  }
  std::vector<Appraisal> lines;
  lines.reserve(report.lines.size());
  for (const SearchLine& line : report.lines) {
    const bool is_drawn =
        line.score == kDrawScore && after_line(game, line.moves).outcome().winner == Winner::Draw;
    lines.push_back({game.turn() == Side::Defenders ? line.score : -line.score, line.moves,
                     is_drawn ? 1 : report.drawishness});
  }
  return lines;
}

Appraisal appraise(const Game& game, std::uint64_t nodes, Searcher& searcher) {
  searcher.forget();
  return appraisals(game, searcher.search(game, {.nodes = nodes})).front();
}

MoveList distinct_moves(const Game& game) {
  MoveList moves = game.legal_moves();
  if (game.position().in_run()) return moves;
  const MoveList legal = moves;
  const Setup setup = game.position().setup();
  for (const Symmetry symmetry : symmetries_of(game.rule_set())) {
    if (symmetry(setup) != setup) continue;
    moves.erase_if(
        [&](Move move) { return symmetry(move) < move && legal.contains(symmetry(move)); });
  }
  return moves;
}

SearchReport analyse(const Game& game, const SearchLimits& limits, Searcher& searcher,
                     const Searcher::Progress& progress) {
  return searcher.search_among(game, distinct_moves(game), limits, progress);
}

}  // namespace tafl
