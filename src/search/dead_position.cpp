#include "search/dead_position.hpp"

#include "rules/switches.hpp"

namespace tafl {
namespace {

constexpr int kQuietTurnsOfDeadGame = 100;

/// The attackers who cannot be taken for as long as all of them stand still.
SquareSet immovable_attackers(const Position& position) {
  const Rules& rules = position.rules();
  SquareSet safe = position.pieces(Side::Attackers).squares();
  const auto shelters = [&](Square square) {
    if (rules.is_hostile(square, safe.contains(square), Piece::Attacker)) return false;
    // The king could stand on an escape square only by having won.
    const bool is_closed = square.on_board(rules.size()) && rules.escapes().contains(square) &&
                           rules.barrier(Piece::Defender, square, square, /*stopping=*/true);
    return !square.on_board(rules.size()) || safe.contains(square) || is_closed;
  };
  for (SquareSet before; before != safe;) {
    before = safe;
    for (const Square square : before.squares()) {
      const bool across = shelters(square + Direction::East) || shelters(square + Direction::West);
      const bool along = shelters(square + Direction::North) || shelters(square + Direction::South);
      if (!across || !along) safe.erase(square);
    }
  }
  return safe;
}

bool is_locked(const Position& position) {
  const Rules& rules = position.rules();
  const RuleSet& set = rules.set();
  if (!rules.is_plain() || set.exit_fort || set.shieldwall != Shieldwall::Off) return false;

  const SquareSet wall = immovable_attackers(position);
  const SquareSet realm = SquareSet{position.king()}.flooded(rules.board() - wall, rules.size());
  if (!(realm & rules.escapes().squares()).empty()) return false;

  // It takes two to capture, and three to leave a king on the edge without a move.
  const int hunters_needed = has_switch(set, Switch::WeakKing) ? 2 : 3;
  const int spare = position.count(Side::Attackers) - wall.count();
  return spare > 0 && spare < hunters_needed;
}

}  // namespace

int quiet_turns(const Game& game) {
  const auto& moves = game.moves();
  const auto captured = [](const PlayedMove& played) { return !played.effect.captures.empty(); };
  return static_cast<int>(std::find_if(moves.rbegin(), moves.rend(), captured) - moves.rbegin());
}

bool is_dead(const Game& game) {
  // Where repeating loses for someone, nobody can shuffle for ever.
  const RepetitionRule rule = game.rule_set().repetition.rule;
  if (rule == RepetitionRule::DefendersLose || rule == RepetitionRule::DefendersVary) return false;
  return quiet_turns(game) >= kQuietTurnsOfDeadGame || is_locked(game.position());
}

}  // namespace tafl
