#include "eval/heuristic.hpp"

#include <algorithm>
#include <numeric>

#include "eval/survey.hpp"
#include "rules/switches.hpp"
#include "rules/symmetry.hpp"

namespace tafl {
namespace {

constexpr int kAttackerShares = 24;
constexpr int kDefenderShares = 12;

int weight_of(const Terms& weights, Term term) {
  return weights[static_cast<std::size_t>(term)];
}

/// How many of `pieces` stand within `distance` ranks and files of `centre`.
TAFL_INLINE int count_near(const LineGrid& pieces, Square centre, int distance) {
  const Line files = full_line(2 * distance + 1) << centre.file() >> distance;
  int count = 0;
  for (int rank = centre.rank() - distance; rank <= centre.rank() + distance; ++rank) {
    count += std::popcount(pieces.rank(rank) & files);
  }
  return count;
}

TAFL_INLINE int count_beside(const LineGrid& pieces, Square square) {
  return std::popcount(pieces.rank(square.rank()) & beside(bit(square.file()))) +
         std::popcount(pieces.file(square.file()) & beside(bit(square.rank())));
}

/// How many of `pieces` stand `depth` lines in from the edge.
TAFL_INLINE int count_on_ring(const LineGrid& pieces, int depth, int size) {
  const int far = size - 1 - depth;
  const Line whole = full_line(far + 1) & ~full_line(depth);
  const Line inner = whole & ~bit(depth) & ~bit(far);
  return std::popcount(std::uint64_t{pieces.rank(depth) & whole} << 32 |
                       (pieces.rank(far) & whole)) +
         std::popcount(std::uint64_t{pieces.file(depth) & inner} << 32 |
                       (pieces.file(far) & inner));
}

}  // namespace

GameKind game_kind(const RuleSet& rules) {
  const bool weak = has_switch(rules, Switch::WeakKing);
  if (rules.escape == Escape::Edge) return weak ? GameKind::EdgeWeakKing : GameKind::EdgeStrongKing;
  return weak ? GameKind::CornerWeakKing : GameKind::CornerStrongKing;
}

Heuristic::Heuristic(const Rules& rules)
    : weights_(&term_weights(game_kind(rules.set()))),
      // The default layouts have about four attackers for every line past the fifth, and never
      // fewer than eight.
      full_attackers_(std::max(8, 4 * (rules.size() - 5))),
      full_defenders_(full_attackers_ / 2),
      has_corner_goal_(rules.set().escape == Escape::Corner),
      doorposts_are_safe_(!rules.is_hostile({0, 0}, false, Piece::Attacker)) {
  const int size = rules.size();
  // A corner of several squares needs a longer diagonal, whose middle and ends stand for it.
  const int width = std::clamp(std::countr_one(rules.set().corners.squares.line(0)), 1, size / 4);
  for (int corner = 0; corner < 4; ++corner) {
    const Symmetry mirror(corner, size);
    diagonals_[corner] = {mirror(Square(2 * width, 0)), mirror(Square(width, width)),
                          mirror(Square(0, 2 * width))};
    doorposts_[corner] = {mirror(Square(width, 0)), mirror(Square(0, width))};
  }

  const auto add_value = [&](Square square, Term term) {
    square_values_[square] =
        static_cast<std::int16_t>(square_values_[square] - weight_of(*weights_, term));
  };
  for (const Square square : rules.edge().squares()) add_value(square, Term::AttackersOnEdge);
  for (const Square square : (rules.edge().neighbours(size) - rules.edge()).squares()) {
    add_value(square, Term::AttackersOnSecondLine);
  }
  for (const auto& diagonal : diagonals_) {
    for (const Square square : diagonal) add_value(square, Term::CornerGuards);
  }
}

Terms Heuristic::measure(const Heuristic& self, const Position& position) {
  using enum Term;
  Terms terms{};
  const auto set = [&](Term term, int count) {
    terms[static_cast<std::size_t>(term)] = count * kTermUnit;
  };
  const auto set_share = [&](Term term, int count, int shares, int whole) {
    terms[static_cast<std::size_t>(term)] = count * shares * kTermUnit / whole;
  };
  const int size = position.size();
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  const bool defenders_move = position.turn() == Side::Defenders;
  const int attacker_count = position.count(Side::Attackers);
  const int army = self.full_attackers_;

  set(Bias, 1);
  set(DefendersToMove, defenders_move);
  set_share(Attackers, attacker_count - army, kAttackerShares, army);
  set_share(Defenders, position.count(Side::Defenders) - 1 - self.full_defenders_, kDefenderShares,
            self.full_defenders_);
  set_share(FewAttackers, std::max(0, army / 2 - attacker_count), kAttackerShares, army);

  const Survey lines = survey(position);
  set(KingMoves, lines.king_moves);
  set_share(KingReach, lines.king_reach, 4, size);
  set(KingThreat, lines.king_threats > 0);
  set(KingSecondThreat, lines.king_threats > 1);
  set(KingThreatToMove, defenders_move && lines.king_threats > 0);
  set(Gaps, lines.gaps);
  set(OpenLines, lines.open_lines);
  set(Links, lines.links);

  const Square king = position.king();
  const int half = size / 2;
  const int across = std::abs(king.file() - half);
  const int along = std::abs(king.rank() - half);
  const bool on_edge = std::max(across, along) == half;
  set_share(KingAdvance, std::max(across, along), 5, half);
  set_share(KingCornerNearness, std::min(across, along), 5, half);
  set(KingOnEdge, on_edge);
  set(KingCanFort,
      on_edge && position.rules().set().exit_fort ? count_near(defenders, king, 2) - 1 : 0);
  const int beset = count_beside(attackers, king);
  set(KingBesetOnce, beset >= 1);
  set(KingBesetTwice, beset >= 2);
  set(KingBesetThrice, beset >= 3);
  set(KingEscort, count_beside(defenders, king));
  set(AttackersNearKing, count_near(attackers, king, 2));

  set(AttackersOnEdge, count_on_ring(attackers, 0, size));
  set(AttackersOnSecondLine, count_on_ring(attackers, 1, size));
  set(DefendersOnRim, count_on_ring(defenders, 0, size) + count_on_ring(defenders, 1, size));

  const auto held = [&](const auto& squares) {
    int count = 0;
    for (const Square square : squares) count += attackers.contains(square) ? 1 : 0;
    return count;
  };
  int guards = 0;
  int sealed = 0;
  for (int corner = 0; corner < 4; ++corner) {
    const int on_diagonal = held(self.diagonals_[corner]);
    const int at_door =
        self.doorposts_are_safe_ && self.has_corner_goal_ ? held(self.doorposts_[corner]) : 0;
    guards += std::max(on_diagonal, at_door * 3 / 2);
    sealed += on_diagonal == 3 || at_door == 2 ? 1 : 0;
  }
  set(CornerGuards, guards);
  set(SealedCorners, sealed);
  return terms;
}

Score Heuristic::weigh(const Heuristic& self, const Position& position) {
  const Terms terms = measure(self, position);
  const Score for_defenders =
      std::inner_product(terms.begin(), terms.end(), self.weights_->begin(), 0) / kTermUnit;
  return position.turn() == Side::Defenders ? for_defenders : -for_defenders;
}

Terms Heuristic::terms(const Position& position) const {
  return measure(*this, position);
}

Score Heuristic::evaluate(const Position& position) const {
  return call_tuned<weigh>(*this, position);
}

}  // namespace tafl
