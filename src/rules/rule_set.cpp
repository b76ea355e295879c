#include "rules/rule_set.hpp"

#include <cstdlib>

#include "rules/layouts.hpp"

namespace tafl {
namespace {

constexpr int kClassicSize = 11;

constexpr std::array kZoneMembers{&RuleSet::corners, &RuleSet::throne, &RuleSet::attacker_camps,
                                  &RuleSet::defender_camps};

int rescale(int place, int old_size, int new_size) {
  const int from_centre = place - old_size / 2;
  const int from_end = old_size - 1 - place;
  if (std::abs(from_centre) < std::min(place, from_end)) return new_size / 2 + from_centre;
  return place < from_end ? place : new_size - 1 - from_end;
}

SquareSet rescale(const SquareSet& squares, int old_size, int new_size) {
  SquareSet moved;
  for (const Square square : squares.squares()) {
    const int file = rescale(square.file(), old_size, new_size);
    const int rank = rescale(square.rank(), old_size, new_size);
    if (std::min(file, rank) >= 0 && std::max(file, rank) < new_size) moved.insert({file, rank});
  }
  return moved;
}

}  // namespace

const Zone& RuleSet::zone(ZoneKind kind) const {
  return this->*kZoneMembers[static_cast<std::size_t>(kind)];
}

Zone& RuleSet::zone(ZoneKind kind) {
  return this->*kZoneMembers[static_cast<std::size_t>(kind)];
}

void RuleSet::set_start(const Setup& setup) {
  if (setup.size != size() && check_board_size(setup.size)) {
    for (const ZoneKind kind : kZoneKinds) {
      zone(kind).squares = rescale(zone(kind).squares, size(), setup.size);
    }
    harmless_to_attackers = rescale(harmless_to_attackers, size(), setup.size);
  }
  start = setup;
}

RuleSet classic_rules() {
  RuleSet rules{.name = "classic", .start = *default_layout(kClassicSize)};
  rules.corners = {.squares = SquareSet::corners(kClassicSize),
                   .may_stop = {Piece::King},
                   .may_cross = {Piece::King}};
  rules.throne = {.squares = SquareSet::centre(kClassicSize), .may_stop = {Piece::King}};

  // The classic game has no camps, knights or commanders. These are what OpenTafl gives them, so
  // that a set-up or a rules string that adds them gets what its author expects.
  const PieceSet attackers = PieceSet::of(Side::Attackers);
  const PieceSet defenders = PieceSet::of(Side::Defenders);
  rules.attacker_camps = {.hostile_occupied = defenders, .hostile_empty = defenders};
  rules.defender_camps = {.may_stop = defenders,
                          .may_cross = defenders,
                          .hostile_occupied = attackers,
                          .hostile_empty = attackers};
  for (const Side side : kSides) {
    rules.hop[make_piece(side, PieceKind::Knight)] = Hop::Capturing;
    rules.hop[make_piece(side, PieceKind::Commander)] = Hop::Free;
  }
  return rules;
}

PieceSet pieces_in_play(const Setup& start) {
  PieceSet pieces = kPlainPieces;
  for (const Square square : SquareSet::whole_board(start.size).squares()) {
    const Piece piece = start.pieces[square];
    if (piece != Piece::None) pieces.insert(piece);
    if (kind_of(piece) == PieceKind::Mercenary) {
      pieces = pieces | PieceSet::of(PieceKind::Mercenary);
    }
  }
  return pieces;
}

}  // namespace tafl
