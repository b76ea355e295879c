#include "rules/validation.hpp"

#include <array>
#include <string>

#include "rules/names.hpp"
#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr std::size_t kLongestName = 255;

Result<void> check_name(const std::string& name) {
  if (name.size() <= kLongestName && printable(name) == name) return {};
  return fail(words::invalid::name({.most = kLongestName, .name = excerpt(name)}));
}

Result<void> check_squares(const RuleSet& rules) {
  SquareSet special = rules.harmless_to_attackers;
  for (const ZoneKind kind : kZoneKinds) special = special | rules.zone(kind).squares;
  const SquareSet outside = special - SquareSet::whole_board(rules.size());
  if (!outside.empty()) {
    return fail(words::invalid::special_square(square_name(outside.squares().front())));
  }
  if (escape_squares(rules).empty()) return fail(words::invalid::no_corner());
  return {};
}

Result<void> check_numbers(const RuleSet& rules) {
  if (rules.move_limit < 0 || rules.move_limit > kLargestMoveLimit) {
    return fail(words::invalid::move_limit({.limit = rules.move_limit, .most = kLargestMoveLimit}));
  }
  if (rules.repetition.occurrence < 2 || rules.repetition.occurrence > kLatestOccurrence) {
    return fail(words::invalid::occurrence(kLatestOccurrence));
  }
  for (const Piece piece : kPieces) {
    if (rules.speed_limit[piece] < 0) return fail(words::invalid::speed());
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
      return fail(words::invalid::attacking_king(square_name(square)));
    }
    for (const ZoneKind kind : kZoneKinds) {
      const Zone& zone = rules.zone(kind);
      if (zone.squares.contains(square) && !zone.may_stop.contains(piece)) {
        return fail(
            words::invalid::soldier({.square = square_name(square), .zone = zone_phrase(kind)}));
      }
    }
  }
  if (kings.empty()) return fail(words::invalid::no_king());
  if (kings.size() > 1) {
    return fail(words::invalid::two_kings(squares_phrase(std::span(kings).first(2))));
  }
  if (escape_squares(rules).contains(kings[0])) {
    return fail(words::invalid::king_escaped(square_name(kings[0])));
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
