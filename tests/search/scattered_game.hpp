#pragma once

#include "rules/random.hpp"
#include "support/games.hpp"
#include "variants/presets.hpp"

namespace tafl::test {

/// A game under a random preset's rules, with a few men scattered over a small board. Such
/// positions are full of threats. It is not over.
inline Game scattered_game(Random& random, int size) {
  for (;;) {
    RuleSet rules = presets()[random.below(static_cast<int>(presets().size()))].rules;
    const bool has_officers = rules.berserk != Berserk::Off;
    Setup setup{.size = size, .turn = kSides[random.below(2)]};
    const auto drop = [&](Piece piece, int count) {
      for (; count > 0; --count)
        setup.pieces[Square(random.below(size), random.below(size))] = piece;
    };
    drop(Piece::Attacker, size + random.below(size));
    drop(Piece::Defender, random.below(size));
    drop(make_piece(Side::Attackers, PieceKind::Commander), has_officers ? 2 : 0);
    drop(make_piece(Side::Defenders, PieceKind::Knight), has_officers ? 1 : 0);
    drop(Piece::King, 1);
    rules.set_start(setup);
    if (auto game = Game::start(rules); game && !game->is_over()) return *game;
  }
}

}  // namespace tafl::test
