#include "rules/names.hpp"

#include "words/catalogue.hpp"

namespace tafl {

std::string_view role_name(Piece piece) {
  constexpr std::array<std::string_view, kPieceKinds.size() + 1> kRoles{
      "", "soldier", "commander", "knight", "king", "mercenary", "guard"};
  return kRoles[static_cast<std::size_t>(kind_of(piece))];
}

Message piece_phrase(Piece piece) {
  return words::piece::one({.role = role_name(piece), .side = side_name(side_of(piece))});
}

Message plural_piece_phrase(Piece piece) {
  return words::piece::many({.role = role_name(piece), .side = side_name(side_of(piece))});
}

Message zone_phrase(ZoneKind kind) {
  if (kind == ZoneKind::Corners) return words::zone::corner();
  if (kind == ZoneKind::Throne) return words::zone::throne();
  return words::zone::camp(
      side_name(kind == ZoneKind::AttackerCamps ? Side::Attackers : Side::Defenders));
}

PhraseList squares_phrase(std::span<const Square> squares) {
  PhraseList list{};
  for (const Square square : squares) list.items.emplace_back(square_name(square));
  return list;
}

PieceGroup::PieceGroup(PieceSet some, PieceSet in_play) {
  constexpr PieceSet kKing{Piece::King};
  some = some & in_play;
  who = some.empty()              ? "nobody"
        : some == in_play         ? "everyone"
        : some == in_play - kKing ? "all_but_king"
        : some == kKing           ? "king"
                                  : "some";
  for (const Side side : kSides) {
    const PieceSet men = (in_play & PieceSet::of(side)) - kKing;
    if ((some & men) == men) {
      pieces.items.emplace_back(plural_piece_phrase(make_piece(side, PieceKind::Soldier)));
      continue;
    }
    for (const Piece piece : kPieces) {
      if (!(some & men).contains(piece)) continue;
      const bool is_plain = kind_of(piece) == PieceKind::Soldier;
      pieces.items.emplace_back(is_plain ? words::piece::ordinary(side_name(side))
                                         : plural_piece_phrase(piece));
    }
  }
  if (some.contains(Piece::King)) pieces.items.emplace_back(words::piece::the_king());
}

Message zone_access(const RuleSet& rules, ZoneKind zone, PieceSet allowed,
                    std::string_view action) {
  const auto [who, pieces] = PieceGroup(allowed, pieces_in_play(rules.start));
  return words::zone::access(
      {.action = action, .pieces = pieces, .who = who, .zone = zone_phrase(zone)});
}

}  // namespace tafl
