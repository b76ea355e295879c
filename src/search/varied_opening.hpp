#pragma once

#include "rules/random.hpp"
#include "search/searcher.hpp"

namespace tafl {

/// Plays up to `plies` random moves, none of which ends the game or lets the opponent end it at
/// once.
void play_random_moves(Game& game, int plies, Random& random);

/// What a brief search makes of the position, for the defenders.
Score glance(const Game& game, Searcher& searcher);

/// `start` after `plies` random moves: of several tries, the one that a brief search scores nearest
/// to `target` for the defenders. Aim at 0 for a level start, or at glance(start) for one that
/// keeps the game's own bias.
Game varied_opening(const Game& start, int plies, Score target, Random& random, Searcher& searcher);

}  // namespace tafl
