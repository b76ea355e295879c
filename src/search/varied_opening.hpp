#pragma once

#include "rules/random.hpp"
#include "search/searcher.hpp"

namespace tafl {

/// Plays up to `plies` random moves, none of which ends the game or lets the opponent end it at
/// once.
void play_random_moves(Game& game, int plies, Random& random);

/// `start` after `plies` random moves: of several tries, the one that a brief search finds most
/// nearly level.
Game level_opening(const Game& start, int plies, Random& random, Searcher& searcher);

/// `start` after `plies` moves that keep its own bias. Each is a random one that a search within
/// `limits` finds nearly as good as the best, or else the best.
Game sound_opening(Game start, int plies, const SearchLimits& limits, Random& random,
                   Searcher& searcher);

}  // namespace tafl
