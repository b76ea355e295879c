#include "search/player.hpp"

#include <algorithm>
#include <array>

#include "rules/random.hpp"
#include "search/dead_position.hpp"
#include "search/opening_book.hpp"

namespace tafl {
namespace {

struct Level {
  int depth;
  std::uint64_t nodes;
  Handicap handicap;
};

constexpr std::array<Level, kStrongestLevel> kLevels{{
    {1, 0, {.short_sighted = true, .misjudgement = 300, .uses_net = false}},
    {2, 0, {.short_sighted = true, .misjudgement = 150, .uses_net = false}},
    {1, 0, {.misjudgement = 60, .uses_net = false}},
    {2, 0, {.misjudgement = 150}},
    {kMaxDepth, 800, {.misjudgement = 90}},
    {kMaxDepth, 2'500, {.misjudgement = 50}},
    {kMaxDepth, 10'000, {.misjudgement = 20}},
    {kMaxDepth, 120'000, {.misjudgement = 4}},
}};

constexpr std::uint64_t kAdviceNodes = 200'000;
constexpr int kTurnsBetweenOffers = 20;
constexpr Score kLostEnoughToDraw = -300;

/// Any move but one that wins, so that there is a strength which anybody can beat.
Move aimless_move(Game game, Random random) {
  const Side side = game.turn();
  const MoveList legal = game.legal_moves();
  MoveList gentle = legal;
  gentle.erase_if([&](Move move) {
    game.play(move);
    const bool wins = game.outcome().winner == win_for(side);
    game.undo();
    return wins;
  });
  const MoveList& moves = gentle.empty() ? legal : gentle;
  return moves[random.below(moves.size())];
}

}  // namespace

SearchLimits level_limits(int level, std::uint64_t seed) {
  const Level& chosen = kLevels[std::clamp(level, kWeakestLevel, kStrongestLevel) - kWeakestLevel];
  SearchLimits limits{.depth = chosen.depth, .nodes = chosen.nodes, .handicap = chosen.handicap};
  limits.handicap.seed = seed;
  return limits;
}

std::optional<Move> level_book_move(const Game& game, int level, std::uint64_t seed) {
  // The lowest levels misjudge so widely that they vary by themselves.
  return level_limits(level, seed).handicap.uses_net ? book_move(game, seed) : std::nullopt;
}

int level_of_move(const Game& game, double strength, std::uint64_t seed) {
  const double within = std::clamp<double>(strength, 0, kStrongestLevel);
  const int below = static_cast<int>(within);
  return below + (Random::for_part(seed, game.ply()).chance(within - below) ? 1 : 0);
}

Decision ComputerPlayer::decide_at(const Game& game, double strength, std::uint64_t seed,
                                   const Constraints& constraints) {
  const int level = level_of_move(game, strength, seed);
  if (level >= kWeakestLevel) return decide(game, level, seed, constraints);
  return {aimless_move(game, Random::for_part(~seed, game.ply())), kDrawScore};
}

Decision ComputerPlayer::decide(const Game& game, int level, std::uint64_t seed,
                                const Constraints& constraints) {
  if (const auto move = level_book_move(game, level, seed)) return {*move, kDrawScore};
  SearchLimits limits = level_limits(level, seed);
  limits.should_stop = constraints.should_stop;
  if (constraints.clock) limits = within_clock(std::move(limits), *constraints.clock);
  const SearchReport report = searcher_.search(game, limits);
  const bool offers_draw = report.score() <= kLargestEstimate && is_dead(game) &&
                           quiet_turns(game) % kTurnsBetweenOffers < 2;
  return {report.best_move(), report.score(), offers_draw};
}

Decision ComputerPlayer::hint(const Game& game) {
  const SearchReport report = searcher_.search(game, {.nodes = kAdviceNodes});
  return {.move = report.best_move(), .score = report.score(), .line = report.lines.front().moves};
}

bool ComputerPlayer::accepts_draw(const Game& game, Side side) {
  if (game.is_over()) return false;
  const Score score = hint(game).score * (game.turn() == side ? 1 : -1);
  return score <= kLostEnoughToDraw || (score <= kLargestEstimate && is_dead(game));
}

}  // namespace tafl
