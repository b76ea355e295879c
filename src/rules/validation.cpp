#include "rules/validation.hpp"

#include <array>
#include <string>

namespace tafl {
namespace {

constexpr std::size_t kLongestName = 255;

Result<void> check_name(const std::string& name) {
  if (name.size() <= kLongestName && printable(name) == name) return {};
  return fail("the name of the rules must be plain text of at most " +
              std::to_string(kLongestName) + " bytes, not '" + excerpt(name) + "'");
}

std::string zone_square_name(ZoneKind kind) {
  constexpr std::array kNames{"a corner", "the throne", "an attackers' camp", "a defenders' camp"};
  return kNames[static_cast<std::size_t>(kind)];
}

Result<void> check_squares(const RuleSet& rules) {
  SquareSet special = rules.harmless_to_attackers;
  for (const ZoneKind kind : kZoneKinds) special = special | rules.zone(kind).squares;
  const SquareSet outside = special - SquareSet::whole_board(rules.size());
  if (!outside.empty()) {
    return fail("the special square " + square_name(outside.squares().front()) +
                " is off the board");
  }
  if (escape_squares(rules).empty())
    return fail("the king must escape to a corner, but there is none");
  return {};
}

Result<void> check_numbers(const RuleSet& rules) {
  if (rules.move_limit < 0 || rules.move_limit > kLargestMoveLimit) {
    return fail("the move limit must be from 1 to " + std::to_string(kLargestMoveLimit) + ", not " +
                std::to_string(rules.move_limit));
  }
  if (rules.repetition.occurrence < 2 || rules.repetition.occurrence > kLatestOccurrence) {
    return fail("the occurrence that counts as a repetition must be from 2 to " +
                std::to_string(kLatestOccurrence));
  }
  for (const Piece piece : kPieces) {
    if (rules.speed_limit[piece] < 0) return fail("a speed limit must be at least one square");
  }
  return {};
}

Result<void> check_pieces(const RuleSet& rules) {
  std::vector<Square> kings;
  for (const Square square : SquareSet::whole_board(rules.size()).squares()) {
    const Piece piece = rules.start.pieces[square];
    if (piece == Piece::None) continue;
    if (piece == Piece::King) {
      kings.push_back(square);
      continue;
    }
    if (kind_of(piece) == PieceKind::King) {
      return fail("the attackers have no king: write the king on " + square_name(square) + " as K");
    }
    for (const ZoneKind kind : kZoneKinds) {
      const Zone& zone = rules.zone(kind);
      if (zone.squares.contains(square) && !zone.may_stop.contains(piece)) {
        return fail("the soldier on " + square_name(square) + " stands on " +
                    zone_square_name(kind) + ", where he may not stop");
      }
    }
  }
  if (kings.empty()) return fail("the position has no king");
  if (kings.size() > 1) {
    return fail("the position has more than one king: on " + square_name(kings[0]) + " and " +
                square_name(kings[1]));
  }
  if (escape_squares(rules).contains(kings[0])) {
    return fail("the king on " + square_name(kings[0]) + " has already escaped");
  }
  return {};
}

}  // namespace

SquareSet escape_squares(const RuleSet& rules) {
  return rules.escape == Escape::Edge ? SquareSet::edge(rules.size()) : rules.corners.squares;
}

Result<void> validate(const RuleSet& rules) {
  return check_board_size(rules.size())
      .and_then([&] { return check_name(rules.name); })
      .and_then([&] { return check_squares(rules); })
      .and_then([&] { return check_numbers(rules); })
      .and_then([&] { return check_pieces(rules); });
}

}  // namespace tafl
