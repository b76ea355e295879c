#include "search/bench.hpp"

#include "rules/layouts.hpp"
#include "rules/random.hpp"
#include "rules/switches.hpp"
#include "search/searcher.hpp"

namespace tafl {
namespace {

constexpr std::size_t kBenchTableMegabytes = 8;

struct BenchGame {
  int size;
  std::vector<Switch> with;
};

std::vector<BenchGame> bench_games() {
  using enum Switch;
  return {
      {11, {}},
      {11, {HostileSquares, Encirclement, RepetitionDefendersLose, Switch::Shieldwall, ExitFort}},
      {9,
       {HostileSquares, Encirclement, RepetitionDefendersLose, EdgeEscape, OpenCorners, WeakKing,
        ThroneGuardsKing}},
      {7, {HostileSquares, Encirclement, RepetitionDefendersLose, WeakKing, ThroneSparesKing}},
      {13, {ShortKing, RepetitionVary}},
  };
}

}  // namespace

BenchResult run_bench(const NetLibrary& nets, int depth) {
  // Each game is searched at the start and after every few random moves.
  constexpr int kPositionsPerGame = 4;
  constexpr int kPliesBetween = 5;
  Searcher searcher(nets, kBenchTableMegabytes);
  Random random(1);
  BenchResult result;
  for (const BenchGame& bench : bench_games()) {
    RuleSet rules = classic_rules();
    rules.set_start(*default_layout(bench.size));
    Game game = *Game::start(*apply_switches(rules, bench.with));
    for (int ply = 0; ply < kPositionsPerGame * kPliesBetween && !game.is_over(); ++ply) {
      if (ply % kPliesBetween == 0) {
        const SearchReport report = searcher.search(game, {.depth = depth});
        result.nodes += report.nodes;
        result.milliseconds += report.milliseconds;
      }
      const MoveList moves = game.legal_moves();
      game.play(moves[random.below(moves.size())]);
    }
  }
  return result;
}

}  // namespace tafl
