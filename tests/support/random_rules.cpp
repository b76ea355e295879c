#include "support/random_rules.hpp"

#include "rules/captures.hpp"
#include "rules/layouts.hpp"
#include "rules/switches.hpp"
#include "rules/symmetry.hpp"
#include "rules/validation.hpp"

namespace tafl::test {
namespace {

template <typename List>
auto pick(const List& list, Random& random) {
  return list.begin()[random.below(static_cast<int>(list.size()))];
}

template <typename Enum>
Enum pick_up_to(Enum last, Random& random) {
  return static_cast<Enum>(random.below(static_cast<int>(last) + 1));
}

Square random_square(int size, Random& random) {
  return {random.below(size), random.below(size)};
}

SquareSet random_squares(int size, Random& random) {
  SquareSet squares;
  for (int count = random.below(4); count > 0; --count) {
    const Square square = random_square(size, random);
    squares.insert(square);
    const Square next = square + pick(kDirections, random);
    if (next.on_board(size)) squares.insert(next);
  }
  return squares;
}

PieceSet random_pieces(Random& random) {
  PieceSet pieces;
  const double share = pick(std::array{0.0, 0.5, 0.8, 1.0}, random);
  for (const Piece piece : kPieces) {
    if (random.chance(share)) pieces.insert(piece);
  }
  return pieces;
}

void scramble_zone(Zone& zone, int size, Random& random) {
  if (random.chance(0.5)) zone.squares = random_squares(size, random);
  for (PieceSet* pieces : {&zone.may_stop, &zone.may_cross, &zone.may_enter, &zone.hostile_empty,
                           &zone.hostile_occupied}) {
    if (random.chance(0.4)) *pieces = random_pieces(random);
  }
  zone.parts_are_separate = random.chance(0.4);
}

bool may_stand(const RuleSet& rules, Piece piece, Square square) {
  return std::ranges::all_of(kZoneKinds, [&](ZoneKind kind) {
    return !rules.zone(kind).squares.contains(square) || rules.zone(kind).may_stop.contains(piece);
  });
}

/// The chances of an attacker and of a defender on a square, in one of some styles of set-up.
std::pair<double, double> odds_at(Square square, Square king, int size, int style) {
  const int from_king =
      std::max(std::abs(square.file() - king.file()), std::abs(square.rank() - king.rank()));
  const int from_edge =
      std::min({square.file(), square.rank(), size - 1 - square.file(), size - 1 - square.rank()});
  using Odds = std::pair<double, double>;
  switch (style) {
    case 0: return {2.0 / size / size, 1.0 / size / size};
    case 1: return {0.15, 0.1};
    case 2: return {0.35, 0.3};
    case 3:  // Shieldwalls.
      return from_edge == 0 ? Odds{0.2, 0.55} : from_edge == 1 ? Odds{0.8, 0} : Odds{0.1, 0.1};
    case 4:  // Forts.
      return from_king == 2 ? Odds{0, 0.85} : from_king == 1 ? Odds{0, 0.3} : Odds{0.1, 0.05};
    case 5:  // Rings.
      return from_king == 2 ? Odds{0.85, 0} : from_king == 1 ? Odds{0.2, 0.3} : Odds{0.1, 0};
    default:  // A king at bay.
      return from_king == 1 ? Odds{0.6, 0.2} : Odds{0.25, 0.05};
  }
}

}  // namespace

RuleSet with_random_start(RuleSet rules, Random& random) {
  constexpr int kStyles = 7;
  const int size = rules.size();
  const PieceSet in_play = pieces_in_play(rules.start);
  const SquareSet refuges = SquareSet::whole_board(size) - escape_squares(rules);
  const Square centre(size / 2, size / 2);
  const int style = random.below(kStyles);
  const bool enthroned =
      random.chance(style == kStyles - 1 ? 0.7 : 0.1) && refuges.contains(centre);
  const Square king = enthroned ? centre : pick(refuges.squares(), random);

  rules.start = {.size = size, .turn = pick(kSides, random)};
  for (const Square square : SquareSet::whole_board(size).squares()) {
    const auto [attacker, defender] = odds_at(square, king, size, style);
    const double draw = random.fraction();
    if (draw >= attacker + defender) continue;
    const Side side = draw < attacker ? Side::Attackers : Side::Defenders;
    Piece piece = make_piece(side, pick(kPieceKinds, random));
    if (!in_play.contains(piece) || piece == Piece::King)
      piece = make_piece(side, PieceKind::Soldier);
    if (may_stand(rules, piece, square)) rules.start.pieces[square] = piece;
  }
  rules.start.pieces[king] = Piece::King;
  return rules;
}

RuleSet random_house_rules(Random& random) {
  constexpr std::array kSizes{5, 5, 7, 7, 7, 9, 9, 11};
  constexpr std::array kLargeSizes{13, 15, 17, 19};
  RuleSet rules = classic_rules();
  rules.set_start(
      *default_layout(random.chance(0.06) ? pick(kLargeSizes, random) : pick(kSizes, random)));
  for (const SwitchInfo& entry : switches()) {
    if (random.chance(0.4)) rules = apply_switches(rules, std::array{entry.id}).value_or(rules);
  }
  return random.chance(0.1) ? rules : with_random_start(rules, random);
}

RuleSet random_exotic_rules(Random& random) {
  RuleSet rules = random_house_rules(random);
  const int size = rules.size();
  rules.name = pick(std::array{"", "plain", "two words", "a_b: [50%] %5F |", "Þórr"}, random);
  for (const ZoneKind kind : kZoneKinds) {
    if (random.chance(0.4)) scramble_zone(rules.zone(kind), size, random);
  }
  if (rules.corners.squares.empty()) rules.escape = Escape::Edge;
  if (random.chance(0.2)) rules.harmless_to_attackers = random_squares(size, random);
  rules.king = {pick_up_to(KingStrength::Weak, random), random.chance(0.7), random.chance(0.7)};

  const double oddness = pick(std::array{0.0, 0.0, 0.3}, random);
  const bool special_pieces = random.chance(0.6);
  for (const Piece piece : kPieces) {
    if (random.chance(oddness)) rules.speed_limit[piece] = random.below(4);
    if (random.chance(oddness)) rules.hop[piece] = pick_up_to(Hop::Capturing, random);
    // A piece anywhere on the board brings his kind into the set-up that follows.
    if (special_pieces && kind_of(piece) != PieceKind::King && random.chance(0.5)) {
      rules.start.pieces[random_square(size, random)] = piece;
    }
  }

  rules.shieldwall = pick_up_to(Shieldwall::AlsoAgainstCorners, random);
  rules.shieldwall_needs_flank = random.chance(0.5);
  if (random.chance(0.5)) rules.berserk = pick_up_to(Berserk::MustMove, random);
  rules.repetition = {pick_up_to(RepetitionRule::MoverWins, random), 2 + random.below(3),
                      random.chance(0.7)};
  if (random.chance(0.2)) rules.move_limit = 1 + random.below(12);
  return with_random_start(rules, random);
}

RuleSet random_borrowed_rules(Random& random) {
  RuleSet rules = random_exotic_rules(random);
  rules.escape_prolongs_run = random.chance(0.3);
  rules.officer_capture = pick_up_to(OfficerCapture::AwayFromThrone, random);
  rules.no_escape = random.chance(0.4);
  if (random.chance(0.4)) rules.repetition.rule = RepetitionRule::DefendersVary;
  return rules;
}

RuleSet random_shut_in_rules(Random& random) {
  using Shape = std::vector<std::pair<int, int>>;
  const std::array corner_walls{Shape{{0, 1}, {0, 2}, {1, 0}, {2, 0}},
                                Shape{{0, 2}, {1, 1}, {2, 0}},
                                Shape{{0, 3}, {1, 2}, {2, 1}, {3, 0}}};
  const Shape pin{{-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}};
  constexpr std::array kSwitches{Switch::HostileSquares, Switch::Shieldwall};
  RuleSet rules = *apply_switches(classic_rules(), kSwitches);
  rules.no_escape = true;
  rules.repetition = {RepetitionRule::DefendersVary, 2};
  const int size = pick(std::array{7, 9, 11}, random);
  rules.set_start({.size = size, .turn = pick(kSides, random)});
  const auto put = [&](Square square, Piece piece) {
    if (may_stand(rules, piece, square)) rules.start.pieces[square] = piece;
  };
  const auto inner_square = [&] {
    return Square(2 + random.below(size - 4), 2 + random.below(size - 4));
  };
  const auto build = [&](const Shape& shape, int file, Symmetry turn) {
    for (const auto& [x, y] : shape) {
      put(random.chance(0.92) ? turn(Square(file + x, y)) : random_square(size, random),
          Piece::Attacker);
    }
  };
  for (int count = random.below(8); count > 0; --count) put(inner_square(), Piece::Defender);
  for (int count = random.below(6); count > 0; --count) {
    put(random_square(size, random), random.chance(0.9) ? Piece::Attacker : Piece::Defender);
  }
  Square king = inner_square();
  if (random.chance(0.3)) {
    const Symmetry turn(random.below(Symmetry::kCount), size);
    const int file = 2 + random.below(size - 4);
    build(pin, file, turn);
    king = turn(Square(file, 0));
  } else {
    for (const int mirrors : {0, Symmetry::kMirrorFiles, Symmetry::kMirrorRanks,
                              Symmetry::kMirrorFiles | Symmetry::kMirrorRanks}) {
      build(pick(corner_walls, random), 0, Symmetry(mirrors, size));
    }
  }
  rules.start.pieces[king] = Piece::King;
  return rules;
}

RuleSet random_rules(Random& random) {
  return random.chance(0.5) ? random_house_rules(random) : random_exotic_rules(random);
}

Move eventful_move(const Game& game, Random& random) {
  const MoveList moves = game.legal_moves();
  // Once both sides have stepped back, they mostly go on doing so.
  const auto& played = game.moves();
  const std::size_t count = played.size();
  if (count >= 2) {
    const Move back{played[count - 2].move.to, played[count - 2].move.from};
    const bool shuffling = count >= 3 && played[count - 1].move.to == played[count - 3].move.from;
    if (moves.contains(back) && random.chance(shuffling ? 0.9 : 0.1)) return back;
  }
  MoveList captures = moves;
  captures.erase_if(
      [&](Move move) { return move.is_pass() || !would_capture(game.position(), move); });
  return pick(!captures.empty() && random.chance(0.5) ? captures : moves, random);
}

}  // namespace tafl::test
