#include "search/varied_opening.hpp"

namespace tafl {

void play_random_moves(Game& game, int plies, Random& random) {
  constexpr int kTriesPerMove = 8;
  const int last_ply = game.ply() + plies;
  for (int tries = 0; game.ply() < last_ply && !game.is_over() && tries < plies * kTriesPerMove;
       ++tries) {
    const MoveList moves = game.legal_moves();
    game.play(moves[random.below(moves.size())]);
    if (game.is_over() || winning_move(game.position(), game.turn())) game.undo();
  }
}

Game level_opening(const Game& start, int plies, Random& random, Searcher& searcher) {
  constexpr int kCandidates = 4;
  constexpr int kGlanceDepth = 4;
  Game best = start;
  Score least_bias = kInfiniteScore;
  for (int candidate = 0; candidate < kCandidates; ++candidate) {
    Game game = start;
    play_random_moves(game, plies, random);
    const Score bias =
        game.is_over() ? kWin : std::abs(searcher.search(game, {.depth = kGlanceDepth}).score());
    if (bias < least_bias) {
      least_bias = bias;
      best = std::move(game);
    }
  }
  return best;
}

Game sound_opening(Game start, int plies, const SearchLimits& limits, Random& random,
                   Searcher& searcher) {
  constexpr int kTries = 8;
  constexpr Score kLargestLoss = kScorePerLogit / 4;
  for (; plies > 0 && !start.is_over(); --plies) {
    const SearchReport best = searcher.search(start, limits);
    const MoveList moves = start.legal_moves();
    Move chosen = best.best_move();
    for (int tries = 0; tries < kTries; ++tries) {
      MoveList one;
      one.push_back(moves[random.below(moves.size())]);
      if (searcher.search_among(start, one, limits).score() < best.score() - kLargestLoss) continue;
      chosen = one[0];
      break;
    }
    start.play(chosen);
  }
  return start;
}

}  // namespace tafl
