#include "rules/captures.hpp"

#include <algorithm>

namespace tafl {
namespace {

/// The board just after a piece has landed, whether or not the position has the move played yet.
class Landing {
 public:
  Landing(const Position& position, Move move, Piece piece)
      : position_(position), rules_(position.rules()), move_(move), piece_(piece) {}

  void find_captures(CaptureList& captures) const {
    if (!rules_.hammers().contains(piece_)) return;
    if (rules_.set().shieldwall != Shieldwall::Off) find_shieldwalls(captures);
    if (rules_.set().hop[piece_] == Hop::Capturing && move_.length() == 2) {
      take_soldier(move_.from + move_.direction(), CaptureRule::Hop, captures);
    }
    for (Line sides = sides_with_enemies(); sides != 0;) {
      const Direction direction = kDirections[pop_lowest(sides)];
      const Square square = move_.to + direction;
      if (at(square) != Piece::King) {
        if (const auto rule = soldier_capture(square, direction))
          take_soldier(square, *rule, captures);
      } else if (const auto rule = king_capture(direction)) {
        captures.push_back({square, Piece::King, *rule});
      }
    }
  }

  /// `direction` leads from the piece who landed to the king.
  [[nodiscard]] std::optional<CaptureRule> king_capture(Direction direction) const {
    const Square king = move_.to + direction;
    const Square behind = king + direction;
    const bool weak = !rules_.king_strongholds().contains(king);
    if (weak || officer_may_take(king, behind)) {
      if (is_anvil(behind) && (weak || is_officer(at(behind)))) return CaptureRule::Sandwich;
      if (is_hostile(behind, Piece::King)) return CaptureRule::HostileSquare;
      if (weak) return std::nullopt;
    }
    const bool edge_helps = rules_.set().king.strength == KingStrength::Middleweight;
    for (const Direction side : kDirections) {
      const Square square = king + side;
      const bool closed = is_anvil(square) || is_hostile(square, Piece::King) ||
                          (edge_helps && !square.on_board(rules_.size()));
      if (!closed) return std::nullopt;
    }
    return CaptureRule::Surrounded;
  }

 private:
  [[nodiscard]] Piece at(Square square) const {
    if (square == move_.to) return piece_;
    return square == move_.from ? Piece::None : position_.at(square);
  }
  [[nodiscard]] bool is_enemy(Square square) const {
    return PieceSet::of(opponent(side_of(piece_))).contains(at(square));
  }
  /// A bit for each of kDirections. One loop over these is easier to foresee than four branches.
  [[nodiscard]] Line sides_with_enemies() const {
    const PieceSet enemies = PieceSet::of(opponent(side_of(piece_)));
    Line sides = 0;
    for (int side = 0; side < std::ssize(kDirections); ++side) {
      sides |= Line{enemies.contains(position_.at(move_.to + kDirections[side]))} << side;
    }
    return sides;
  }
  [[nodiscard]] bool is_anvil(Square square) const {
    return rules_.anvils(side_of(piece_)).contains(at(square));
  }
  [[nodiscard]] bool is_hostile(Square square, Piece victim) const {
    return rules_.is_hostile(square, at(square) != Piece::None, victim);
  }
  static bool is_officer(Piece piece) {
    return kind_of(piece) == PieceKind::Commander || kind_of(piece) == PieceKind::Knight;
  }

  [[nodiscard]] bool officer_may_take(Square king, Square behind) const {
    if (!is_officer(piece_)) return false;
    const RuleSet& set = rules_.set();
    if (set.officer_capture == OfficerCapture::Anywhere) return true;
    if (set.king.strength == KingStrength::Middleweight) return false;
    if (!behind.on_board(rules_.size())) return false;
    if (set.throne.squares.contains(king) || set.throne.squares.contains(behind)) return false;
    return (is_anvil(behind) && is_officer(at(behind))) || set.corners.squares.contains(behind);
  }

  /// Takes the piece on `square`, unless he is no soldier, cannot fall or has fallen already.
  void take_soldier(Square square, CaptureRule rule, CaptureList& captures) const {
    const Piece victim = at(square);
    if (victim == Piece::None || victim == Piece::King || kind_of(victim) == PieceKind::Guard)
      return;
    if (std::ranges::find(captures, square, &Capture::square) != captures.end()) return;
    captures.push_back({square, victim, rule});
  }

  [[nodiscard]] std::optional<CaptureRule> soldier_capture(Square square,
                                                           Direction direction) const {
    const Square behind = square + direction;
    if (is_anvil(behind)) return CaptureRule::Sandwich;
    if (is_hostile(behind, at(square))) return CaptureRule::HostileSquare;
    if (rules_.set().linnaean_capture && is_king_hemmed_in_on_throne(behind)) {
      return CaptureRule::Linnaean;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_king_hemmed_in_on_throne(Square square) const {
    if (at(square) != Piece::King || !rules_.set().throne.squares.contains(square)) return false;
    const auto attacked = [&](Direction side) { return is_anvil(square + side); };
    return side_of(piece_) == Side::Attackers && std::ranges::count_if(kDirections, attacked) == 3;
  }

  void find_shieldwalls(CaptureList& captures) const {
    const int size = rules_.size();
    if (rules_.set().shieldwall_needs_flank && !rules_.edge().contains(move_.to)) return;
    for (const Direction outward : kDirections) {
      const bool sideways = outward == Direction::East || outward == Direction::West;
      const Direction along = sideways ? Direction::North : Direction::East;
      const Square outer = move_.to + outward;
      if (!outer.on_board(size)) {
        take_wall(move_.to, along, opposite(outward), captures);
        take_wall(move_.to, opposite(along), opposite(outward), captures);
      } else if (!rules_.set().shieldwall_needs_flank && !(outer + outward).on_board(size) &&
                 is_enemy(outer) && !is_closing_corner(outer)) {
        Square end = outer;
        while (is_enemy(end) && !is_closing_corner(end)) end = end + opposite(along);
        if (closes_wall(end)) take_wall(end, along, opposite(outward), captures);
      }
    }
  }

  [[nodiscard]] bool is_closing_corner(Square square) const {
    return rules_.set().shieldwall == Shieldwall::AlsoAgainstCorners &&
           rules_.set().corners.squares.contains(square) &&
           is_hostile(square, make_piece(opponent(side_of(piece_)), PieceKind::Soldier));
  }
  [[nodiscard]] bool closes_wall(Square square) const {
    return is_anvil(square) || is_closing_corner(square);
  }

  /// Takes the row of enemies that begins next to `end`, if it is a closed wall.
  void take_wall(Square end, Direction along, Direction inward, CaptureList& captures) const {
    int length = 0;
    Square other_end = end + along;
    for (; is_enemy(other_end) && !is_closing_corner(other_end); other_end = other_end + along) {
      const Square front = other_end + inward;
      if (front != move_.to && !is_anvil(front)) return;
      ++length;
    }
    if (length < 2 || !closes_wall(other_end)) return;
    for (Square square = end + along; square != other_end; square = square + along) {
      take_soldier(square, CaptureRule::Shieldwall, captures);
    }
  }

  const Position& position_;
  const Rules& rules_;
  Move move_;
  Piece piece_;
};

/// The ends of the wall that `member` stood in, and the pieces in front of it.
std::vector<Square> wall_captors(const Position& after, const CaptureList& captures,
                                 const Capture& member) {
  const int size = after.size();
  const bool along_rank = member.square.rank() == 0 || member.square.rank() == size - 1;
  const Direction along = along_rank ? Direction::East : Direction::North;
  const Direction across = along_rank ? Direction::North : Direction::East;
  const Direction inward = (member.square + across).on_board(size) ? across : opposite(across);
  const auto in_wall = [&](Square square) {
    return PieceSet::of(side_of(member.piece)).contains(after.at(square)) ||
           std::ranges::find(captures, square, &Capture::square) != captures.end();
  };

  Square square = member.square;
  while (in_wall(square)) square = square + opposite(along);
  std::vector<Square> squares{square};
  for (square = square + along; in_wall(square); square = square + along) {
    squares.push_back(square + inward);
  }
  squares.push_back(square);
  return squares;
}

}  // namespace

void find_captures(const Position& position, Move move, CaptureList& captures) {
  Landing(position, move, position.at(move.to)).find_captures(captures);
}

std::optional<CaptureRule> king_capture(const Position& position, Piece attacker, Square to) {
  if (!position.rules().hammers().contains(attacker)) return std::nullopt;
  // Where he comes from is of no account: no move leads from one side of the king to another.
  const Landing landing(position, {Move::kNowhere, to}, attacker);
  return landing.king_capture(Move{to, position.king()}.direction());
}

CaptureList would_be_captured(const Position& position, Move move) {
  CaptureList captures;
  Landing(position, move, position.at(move.from)).find_captures(captures);
  return captures;
}

bool would_capture(const Position& position, Move move) {
  return !would_be_captured(position, move).empty();
}

std::vector<Square> captors(const Position& after, Move move, const CaptureList& captures,
                            const Capture& capture) {
  std::vector<Square> squares;
  switch (capture.rule) {
    case CaptureRule::Sandwich:
    case CaptureRule::HostileSquare:
    case CaptureRule::Linnaean:
      squares.push_back(capture.square + Move{move.to, capture.square}.direction());
      break;
    case CaptureRule::Surrounded:
      for (const Direction side : kDirections) squares.push_back(capture.square + side);
      break;
    case CaptureRule::Shieldwall: squares = wall_captors(after, captures, capture); break;
    case CaptureRule::Hop: break;
  }
  std::erase_if(squares,
                [&](Square square) { return square == move.to || !square.on_board(after.size()); });
  squares.insert(squares.begin(), move.to);
  return squares;
}

}  // namespace tafl
