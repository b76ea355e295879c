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

Score glance(const Game& game, Searcher& searcher) {
  constexpr int kGlanceDepth = 4;
  if (game.is_over()) return game.outcome().winner == Winner::Defenders ? kWin : -kWin;
  const Score score = searcher.search(game, {.depth = kGlanceDepth}).score();
  return game.turn() == Side::Defenders ? score : -score;
}

Game varied_opening(const Game& start, int plies, Score target, Random& random,
                    Searcher& searcher) {
  constexpr int kCandidates = 4;
  Game best = start;
  Score least_miss = 2 * kInfiniteScore;
  for (int candidate = 0; candidate < kCandidates; ++candidate) {
    Game game = start;
    play_random_moves(game, plies, random);
    if (const Score miss = std::abs(glance(game, searcher) - target); miss < least_miss) {
      least_miss = miss;
      best = std::move(game);
    }
  }
  return best;
}

}  // namespace tafl
