#include "eval/inputs/rule_traits.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "rules/symmetry.hpp"

namespace tafl {
namespace {

constexpr std::array kOrdinaryPieces{Piece::Attacker, Piece::Defender, Piece::King};

/// Numbers the statements in the order in which they are made. Trained nets rely on that order.
class TraitList {
 public:
  void state(bool is_true) {
    assert(next_ < kRuleTraits);
    if (is_true) true_ones_.push_back(next_);
    ++next_;
  }

  /// One statement for each value up to `last`, but for the first value, which goes without saying.
  template <typename Value>
  void choose(Value value, Value last) {
    for (int each = 1; each <= static_cast<int>(last); ++each)
      state(static_cast<int>(value) == each);
  }

  [[nodiscard]] const std::vector<int>& true_ones() const { return true_ones_; }

 private:
  int next_ = 0;
  std::vector<int> true_ones_;
};

void describe_zone(const Zone& zone, TraitList& traits) {
  const bool exists = !zone.squares.empty();
  for (const Piece piece : kOrdinaryPieces) {
    for (const PieceSet allowed : {zone.may_stop, zone.may_cross, zone.may_enter})
      traits.state(exists && !allowed.contains(piece));
    for (const PieceSet victims : {zone.hostile_empty, zone.hostile_occupied})
      traits.state(exists && victims.contains(piece));
  }
}

/// In squares a move, or 0 if the board is the limit.
int speed_of(const Rules& rules, Piece piece) {
  const int limit = rules.set().speed_limit[piece];
  return limit < rules.size() - 1 ? limit : 0;
}

}  // namespace

std::vector<Bank> banks_for(const Rules& rules) {
  constexpr int kSlowest = 2;
  const int size_step = (rules.size() - kMinBoardSize) / 2;
  std::vector banks{
      Bank::Shared,
      std::min(static_cast<Bank>(static_cast<int>(Bank::Size5) + size_step), Bank::Larger)};
  if (2 * rules.escapes().squares().count() > rules.edge().count())
    banks.push_back(Bank::EdgeEscape);
  if (2 * rules.king_strongholds().count() < rules.board().count()) banks.push_back(Bank::WeakKing);
  if (const int speed = speed_of(rules, Piece::King); speed != 0 && speed <= kSlowest)
    banks.push_back(Bank::SlowKing);
  if (rules.set().exit_fort) banks.push_back(Bank::Forts);
  return banks;
}

std::vector<int> rule_traits(const Rules& rules) {
  constexpr int kFastestToldApart = 4;
  const RuleSet& set = rules.set();
  TraitList traits;
  traits.state(true);
  traits.choose(rules.size() / 2 - 1, kMaxBoardSize / 2 - 1);
  for (const ZoneKind kind : kZoneKinds) describe_zone(set.zone(kind), traits);
  for (const Piece piece : kOrdinaryPieces) {
    traits.choose(std::min(speed_of(rules, piece), kFastestToldApart), kFastestToldApart);
    traits.choose(set.hop[piece], Hop::Capturing);
  }
  traits.choose(set.escape, Escape::Edge);
  traits.choose(set.king.strength, KingStrength::Weak);
  traits.state(!set.king.is_hammer);
  traits.state(!set.king.is_anvil);
  traits.choose(set.shieldwall, Shieldwall::AlsoAgainstCorners);
  traits.state(set.linnaean_capture);
  traits.choose(set.berserk, Berserk::MustMove);
  traits.state(set.exit_fort);
  traits.state(set.encirclement);
  // A game in which both sides may go on repeating is as drawn as one that the rules end.
  RepetitionRule repetition = set.repetition.rule;
  if (repetition == RepetitionRule::Draw) repetition = RepetitionRule::Ignore;
  // Defenders who may not repeat are placed like those who lose by it.
  if (repetition == RepetitionRule::DefendersVary) repetition = RepetitionRule::DefendersLose;
  traits.choose(repetition, RepetitionRule::MoverWins);
  return traits.true_ones();
}

SquareSet squares_hostile_to(const Rules& rules, Piece piece) {
  SquareSet hostile;
  for (const Square square : rules.hostile().squares().squares()) {
    if (rules.is_hostile(square, /*occupied=*/false, piece)) hostile.insert(square);
  }
  return hostile;
}

SquareMap<std::uint8_t> square_roles(const Rules& rules, Piece piece) {
  const int size = rules.size();
  const RuleSet& set = rules.set();
  const SquareSet& escapes = rules.escapes().squares();
  const std::array<SquareSet, kSquareRoles> roles{
      set.throne.squares,
      set.attacker_camps.squares,
      set.defender_camps.squares,
      escapes,
      escapes.neighbours(size) - escapes,
      squares_hostile_to(rules, piece).neighbours(size),
      (rules.board() - rules.attacker_ground()).neighbours(size),
      piece == Piece::King ? rules.board() - rules.king_strongholds() : SquareSet{}};

  SquareMap<std::uint8_t> found;
  for (int role = 0; role < kSquareRoles; ++role) {
    SquareSet in_every_image = roles[role];
    for (const int turn : {Symmetry::kMirrorFiles, Symmetry::kMirrorRanks, Symmetry::kTranspose})
      in_every_image = in_every_image & Symmetry(turn, size)(in_every_image);
    for (const Square square : in_every_image.squares()) found[square] |= 1 << role;
  }
  return found;
}

}  // namespace tafl
