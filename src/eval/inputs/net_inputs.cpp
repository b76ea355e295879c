#include "eval/inputs/net_inputs.hpp"

#include <algorithm>

namespace tafl {

NetInputs::NetInputs(const Rules& rules)
    : views_(rules.size()),
      of_rules_(rule_traits(rules)),
      roles_{square_roles(rules, Piece::Attacker), square_roles(rules, Piece::Defender),
             square_roles(rules, Piece::King)} {
  for (int& input : of_rules_) input += kFirstTrait;
}

int NetInputs::line_class(int line) const {
  constexpr int kCentre = kLineClasses / 2;
  constexpr int kBetween = kCentre - 2;
  const int half = views_.size() / 2;
  if (line > half) return kLineClasses - 1 - line_class(2 * half - line);
  // On the smallest board the line beside the centre is beside the edge too, which matters more.
  if (line == half || (line == half - 1 && line > 1)) return kCentre - (half - line);
  return std::min(line, kBetween);
}

NetInputs::SquareInputs NetInputs::with_roles(int input, int piece, Square square) const {
  SquareInputs inputs;
  inputs.push_back(input);
  for (Line roles = roles_[piece][square]; roles != 0;)
    inputs.push_back(kFirstRole + piece * kSquareRoles + pop_lowest(roles));
  return inputs;
}

NetInputs::SquareInputs NetInputs::of_king(Square square) const {
  const int file = line_class(square.file());
  return with_roles(kFirstKing + file * (file + 1) / 2 + line_class(square.rank()), 2, square);
}

NetInputs::SquareInputs NetInputs::of_soldier(Side side, Square square) const {
  const int rank = index_of(side) * kLineClasses + line_class(square.rank());
  return with_roles(kFirstSquare + rank * kLineClasses + line_class(square.file()), index_of(side),
                    square);
}

int NetInputs::of_offset(Side side, int offset) const {
  const auto distance = [](int steps) {
    return std::clamp(steps, -kFarthestBehind, kFarthestAhead) + kFarthestBehind;
  };
  const auto [files, ranks] = views_.steps_of(offset);
  return kFirstOffset + (index_of(side) * kDistances + distance(ranks)) * kDistances +
         distance(files);
}

}  // namespace tafl
