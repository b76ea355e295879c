#include "rules/rules.hpp"

#include "rules/validation.hpp"

namespace tafl {
namespace {

SquareMap<std::uint8_t> number_parts(const Zone& zone, int size) {
  SquareMap<std::uint8_t> parts;
  std::uint8_t count = 0;
  for (const Square first : zone.squares.squares()) {
    if (parts[first] != 0) continue;
    const SquareSet part =
        zone.parts_are_separate ? SquareSet{first}.flooded(zone.squares, size) : zone.squares;
    ++count;
    for (const Square square : part.squares()) parts[square] = count;
  }
  return parts;
}

SquareSet strongholds(const RuleSet& rules) {
  const SquareSet& throne = rules.throne.squares;
  switch (rules.king.strength) {
    case KingStrength::Strong:
    case KingStrength::Middleweight: return SquareSet::whole_board(rules.size());
    case KingStrength::GuardedByThrone: return throne | throne.neighbours(rules.size());
    case KingStrength::SparedByThrone: return throne;
    case KingStrength::Weak: break;
  }
  return {};
}

}  // namespace

Result<std::shared_ptr<const Rules>> Rules::compile(RuleSet rule_set) {
  return validate(rule_set).map(
      [&] { return std::shared_ptr<const Rules>(new Rules(std::move(rule_set))); });
}

Rules::Rules(RuleSet rule_set)
    : set_(std::move(rule_set)),
      escapes_(escape_squares(set_)),
      escape_lines_{escapes_.transposed().differing_ranks({}),
                    escapes_.squares().differing_ranks({})},
      board_(SquareSet::whole_board(size())),
      edge_(SquareSet::edge(size())),
      king_strongholds_(strongholds(set_)) {
  const PieceSet pieces = pieces_in_play(set_.start);
  for (const Piece piece : kPieces) {
    if (pieces.contains(piece) && set_.hop[piece] != Hop::Never) hoppers_.insert(piece);
  }
  is_plain_ = pieces == kPlainPieces && hoppers_.empty() && set_.berserk == Berserk::Off;
  has_mercenaries_ = !(pieces & PieceSet::of(PieceKind::Mercenary)).empty();
  compile_zones();
  compile_captures();
  compile_ranges(pieces);
}

void Rules::compile_zones() {
  ordinary_ = attacker_ground_ = board_;
  SquareSet hostile;
  for (const ZoneKind kind : kZoneKinds) {
    const Zone& zone = set_.zone(kind);
    zone_parts_[static_cast<std::size_t>(kind)] = number_parts(zone, size());
    ordinary_ = ordinary_ - zone.squares;
    if (!zone.may_stop.contains(Piece::Attacker))
      attacker_ground_ = attacker_ground_ - zone.squares;

    for (const Square square : zone.squares.squares()) {
      PieceSet spared;
      if (set_.harmless_to_attackers.contains(square)) spared = PieceSet::of(Side::Attackers);
      if (kind == ZoneKind::Throne && set_.king.strength == KingStrength::SparedByThrone) {
        spared.insert(Piece::King);
      }
      auto& [when_empty, when_occupied] = hostile_to_[square];
      when_empty = when_empty | (zone.hostile_empty - spared);
      when_occupied = when_occupied | (zone.hostile_occupied - spared);
      if (!(when_empty | when_occupied).empty()) hostile.insert(square);
    }
  }
  hostile_ = LineGrid(hostile);
}

void Rules::compile_captures() {
  const PieceSet soldiers =
      PieceSet::all() - PieceSet::of(PieceKind::Guard) - PieceSet::of(PieceKind::King);
  const PieceSet with_king = soldiers | PieceSet{Piece::King};
  hammers_ = set_.king.is_hammer ? with_king : soldiers;
  for (const Side side : kSides) {
    anvils_[index_of(side)] = (set_.king.is_anvil ? with_king : soldiers) & PieceSet::of(side);
  }

  const bool walls = set_.shieldwall != Shieldwall::Off;
  if (walls) wall_lines_[0] = wall_lines_[size() - 1] = full_line(size());
  // A Linnaean capture is backed by the throne, which the quick test sees only if it is hostile.
  const bool hidden_backing =
      set_.linnaean_capture && !(set_.throne.squares - hostile_.squares()).empty();
  captures_are_in_line_ = is_plain_ && set_.king.strength != KingStrength::Middleweight &&
                          !(walls && !set_.shieldwall_needs_flank) && !hidden_backing;
}

void Rules::compile_ranges(PieceSet pieces) {
  const std::vector<Square> squares = board_.squares();
  for (const Piece piece : kPieces) {
    if (!pieces.contains(piece)) continue;
    const std::size_t offset = ranges_.size();
    range_offset_[piece] = static_cast<int>(offset);
    ranges_.resize(offset + static_cast<std::size_t>(size()) * kRankStride);
    for (const Square from : squares) ranges_[offset + from.index()] = trace_range(piece, from);
  }
  for (const Square from : squares) {
    const Cross targets = range(Piece::King, from);
    king_ranges_across_files_[from.file()].line(from.rank()) = targets.rank;
    king_ranges_across_ranks_[from.rank()].line(from.file()) = targets.file;
  }
}

Cross Rules::trace_range(Piece piece, Square from) const {
  const int limit = set_.speed_limit[piece] == kNoSpeedLimit ? size() : set_.speed_limit[piece];
  Cross range;
  for (const Direction direction : kDirections) {
    Square to = from + direction;
    for (int steps = 0; steps < limit && to.on_board(size()); ++steps, to = to + direction) {
      if (!barrier(piece, from, to, /*stopping=*/true)) {
        range.rank |= to.rank() == from.rank() ? bit(to.file()) : 0;
        range.file |= to.file() == from.file() ? bit(to.rank()) : 0;
      }
      if (barrier(piece, from, to, /*stopping=*/false)) break;
    }
  }
  return range;
}

std::optional<Barrier> Rules::barrier(Piece piece, Square from, Square square,
                                      bool stopping) const {
  if (ordinary_.contains(square)) return std::nullopt;
  for (const ZoneKind kind : kZoneKinds) {
    const SquareMap<std::uint8_t>& parts = zone_parts_[static_cast<std::size_t>(kind)];
    if (parts[square] == 0) continue;
    const Zone& zone = set_.zone(kind);
    if (!(stopping ? zone.may_stop : zone.may_cross).contains(piece)) {
      return Barrier{stopping ? Barrier::Kind::Stop : Barrier::Kind::Cross, kind};
    }
    if (parts[from] != parts[square] && !zone.may_enter.contains(piece)) {
      return Barrier{Barrier::Kind::Enter, kind};
    }
  }
  return std::nullopt;
}

}  // namespace tafl
