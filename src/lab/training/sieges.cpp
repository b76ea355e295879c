#include "lab/training/sieges.hpp"

#include <cstdlib>
#include <optional>
#include <vector>

namespace tafl {
namespace {

class Builder {
 public:
  Builder(RuleSet& rules, Random& random) : start_(rules.start), random_(random) {
    free_ = SquareSet::whole_board(start_.size);
    for (const ZoneKind kind : kZoneKinds) free_ = free_ - rules.zone(kind).squares;
  }

  /// Brings a piece of that kind from elsewhere, with some chance. He is not moved again.
  void bring(Piece piece, Square to, double chance = 1) {
    if (!to.on_board(start_.size) || !free_.contains(to) || !random_.chance(chance)) return;
    const auto from = any_square(SquareSet::whole_board(start_.size) - placed_, piece);
    if (!from) return;
    // Whoever stood there goes to an ordinary square, as he might not stand on the throne.
    const auto aside = any_square(free_, Piece::None);
    if (aside && *from != to) std::swap(start_.pieces[to], start_.pieces[*aside]);
    std::swap(start_.pieces[to], start_.pieces[*from]);
    placed_.insert(to);
    free_.erase(to);
  }

  /// A room of two or three squares on the first rank, walled once and in places twice.
  void fort() {
    const int width = 2 + random_.below(2);
    const int first = 1 + random_.below(start_.size - 1 - width);
    const double finished = 0.45 + 0.45 * random_.fraction();
    bring(Piece::King, {first + random_.below(width), random_.below(2)});
    for (int file = first - 1; file <= first + width; ++file) {
      const bool is_flank = file < first || file == first + width;
      bring(Piece::Defender, {file, is_flank ? 0 : 1}, finished);
      bring(Piece::Defender, {file, is_flank ? 1 : 2}, finished / 3);
    }
  }

  void ring() {
    const int centre = start_.size / 2;
    const int radius = centre - random_.below(2);
    const double finished = 0.5 + 0.45 * random_.fraction();
    for (const Square square : SquareSet::whole_board(start_.size).squares()) {
      if (std::abs(square.file() - centre) + std::abs(square.rank() - centre) == radius &&
          start_.pieces[square] == Piece::None) {
        bring(Piece::Attacker, square, finished);
      }
    }
  }

  void wall() {
    const bool of_defenders = random_.chance(0.5);
    const Piece victim = of_defenders ? Piece::Defender : Piece::Attacker;
    const Piece enemy = of_defenders ? Piece::Attacker : Piece::Defender;
    const int first = 1 + random_.below(start_.size - 3);
    bring(enemy, {first - 1, 0}, 0.7);
    for (int file = first, last = first + 1 + random_.below(2); file <= last; ++file) {
      bring(victim, {file, 0});
      bring(enemy, {file, 1}, 0.7);
    }
  }

 private:
  std::optional<Square> any_square(const SquareSet& among, Piece piece) {
    std::vector<Square> found;
    for (const Square square : among.squares()) {
      if (start_.pieces[square] == piece) found.push_back(square);
    }
    if (found.empty()) return std::nullopt;
    return found[random_.below(static_cast<int>(found.size()))];
  }

  Setup& start_;
  Random& random_;
  SquareSet free_;
  SquareSet placed_;
};

}  // namespace

void begin_a_siege(RuleSet& rules, Random& random) {
  Builder builder(rules, random);
  const double choice = random.fraction();
  if (rules.exit_fort && choice < 0.65) {
    builder.fort();
  } else if (rules.shieldwall != Shieldwall::Off && choice < 0.8) {
    builder.wall();
  } else if (rules.encirclement && choice > 0.5) {
    builder.ring();
  }
}

}  // namespace tafl
