#include <algorithm>
#include <cctype>

#include "support/oracle.hpp"

namespace tafl::test {
namespace {

constexpr std::array kSteps{Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}};
constexpr char kEmpty = '.';
constexpr char kOutside = '#';

bool is_any(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

bool has(const SquareSet& squares, Cell cell) {
  return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < kMaxBoardSize &&
         squares.contains(Square(cell.x, cell.y));
}

bool has(PieceSet pieces, char letter) {
  return pieces.contains(*parse_piece(letter));
}

Side owner(char letter) {
  return std::islower(letter) != 0 ? Side::Attackers : Side::Defenders;
}

bool are_connected(const SquareSet& squares, Cell from, Cell to, std::set<Cell>& seen) {
  if (!has(squares, from) || !seen.insert(from).second) return false;
  return from == to || std::ranges::any_of(kSteps, [&](Cell step) {
           return are_connected(squares, from + step, to, seen);
         });
}

}  // namespace

OracleBoard::OracleBoard(const RuleSet& rules)
    : rules_(&rules),
      rows_(rules.size(), std::string(rules.size(), kEmpty)),
      turn_(rules.start.turn) {
  for (const auto [x, y] : cells()) rows_[y][x] = piece_letter(rules.start.pieces[Square(x, y)]);
}

bool OracleBoard::inside(Cell cell) const {
  return cell.x >= 0 && cell.y >= 0 && cell.x < size() && cell.y < size();
}

bool OracleBoard::on_edge(Cell cell) const {
  return std::ranges::any_of(kSteps, [&](Cell step) { return !inside(cell + step); });
}

char OracleBoard::at(Cell cell) const {
  return inside(cell) ? rows_[cell.y][cell.x] : kOutside;
}

std::vector<Cell> OracleBoard::cells() const {
  std::vector<Cell> all(rows_.size() * rows_.size());
  for (int i = 0; i < std::ssize(all); ++i) all[i] = {i % size(), i / size()};
  return all;
}

Cell OracleBoard::king() const {
  int y = 0;
  while (rows_[y].find('K') == std::string::npos) ++y;
  return {static_cast<int>(rows_[y].find('K')), y};
}

bool OracleBoard::belongs(Cell cell, Side side) const {
  return std::isalpha(at(cell)) != 0 && owner(at(cell)) == side;
}

bool OracleBoard::is_escape(Cell cell) const {
  return rules_->escape == Escape::Edge ? on_edge(cell) : has(rules_->corners.squares, cell);
}

// Moving.

bool OracleBoard::zones_allow(Cell from, Cell cell, PieceSet Zone::* permission) const {
  return std::ranges::all_of(kZoneKinds, [&](ZoneKind kind) {
    const Zone& zone = rules_->zone(kind);
    if (!has(zone.squares, cell)) return true;
    std::set<Cell> seen;
    const bool within = zone.parts_are_separate ? are_connected(zone.squares, from, cell, seen)
                                                : has(zone.squares, from);
    return has(zone.*permission, at(from)) && (within || has(zone.may_enter, at(from)));
  });
}

bool OracleBoard::may_hop(Cell from, Cell step) const {
  const Side side = owner(at(from));
  const Cell to = from + step + step;
  const Hop hop = rules_->hop[*parse_piece(at(from))];
  if (hop == Hop::Never || !belongs(from + step, opponent(side))) return false;
  if (is_any(at(from + step), "KnNcC") || at(to) != kEmpty) return false;
  const SquareSet restricted =
      rules_->throne.squares | rules_->corners.squares |
      (side == Side::Attackers ? rules_->attacker_camps : rules_->defender_camps).squares;
  return zones_allow(from, to, &Zone::may_stop) &&
         (hop != Hop::Restricted || has(restricted, from) || has(restricted, to));
}

std::vector<OracleMove> OracleBoard::piece_moves(Cell from) const {
  std::vector<OracleMove> found;
  const int limit = rules_->speed_limit[*parse_piece(at(from))];
  for (const Cell step : kSteps) {
    int distance = 1;
    for (Cell to = from + step; at(to) == kEmpty; to = to + step, ++distance) {
      if (limit != kNoSpeedLimit && distance > limit) break;
      if (zones_allow(from, to, &Zone::may_stop)) found.push_back({from, to});
      if (!zones_allow(from, to, &Zone::may_cross)) break;
    }
    if (may_hop(from, step)) found.push_back({from, from + step + step});
  }
  return found;
}

std::vector<OracleMove> OracleBoard::run_moves(Cell from) const {
  std::vector<OracleMove> found = piece_moves(from);
  if (rules_->berserk == Berserk::MustMove) return found;
  std::erase_if(found, [&](OracleMove move) {
    OracleBoard after = *this;
    return after.land(move).empty() && !after.king_escaped();
  });
  return found;
}

std::vector<OracleMove> OracleBoard::moves() const {
  std::vector<OracleMove> found;
  if (runner_) {
    found = run_moves(*runner_);
    if (rules_->berserk == Berserk::MayCapture) found.push_back(kOraclePass);
    return found;
  }
  for (const Cell from : cells()) {
    if (belongs(from, turn_)) std::ranges::copy(piece_moves(from), std::back_inserter(found));
  }
  return found;
}

// Capturing.

bool OracleBoard::is_hostile(Cell cell, char victim) const {
  if (owner(victim) == Side::Attackers && has(rules_->harmless_to_attackers, cell)) return false;
  return std::ranges::any_of(kZoneKinds, [&](ZoneKind kind) {
    const Zone& zone = rules_->zone(kind);
    const bool spared = victim == 'K' && kind == ZoneKind::Throne &&
                        rules_->king.strength == KingStrength::SparedByThrone;
    return !spared && has(zone.squares, cell) &&
           has(at(cell) == kEmpty ? zone.hostile_empty : zone.hostile_occupied, victim);
  });
}

bool OracleBoard::is_anvil(Cell cell, Side side) const {
  return belongs(cell, side) && !is_any(at(cell), "gG") &&
         (at(cell) != 'K' || rules_->king.is_anvil);
}

bool OracleBoard::king_falls(Cell hammer) const {
  const Cell here = king();
  const KingStrength strength = rules_->king.strength;
  const auto against = [&](Cell cell) {
    return is_anvil(cell, Side::Attackers) || is_hostile(cell, 'K');
  };
  const auto is_throne = [&](Cell step) { return has(rules_->throne.squares, here + step); };
  const bool on_throne = is_throne({0, 0});
  const bool beside_throne = std::ranges::any_of(kSteps, is_throne);
  const bool weak = strength == KingStrength::Weak ||
                    (strength == KingStrength::SparedByThrone && !on_throne) ||
                    (strength == KingStrength::GuardedByThrone && !on_throne && !beside_throne);
  const Cell behind = here + (here - hammer);
  if (weak) return against(behind);
  const bool is_partner = is_any(at(behind), "cn");
  const bool officers_take =
      rules_->officer_capture == OfficerCapture::Anywhere
          ? is_partner || is_hostile(behind, 'K')
          : strength != KingStrength::Middleweight && !on_throne && !is_throne(here - hammer) &&
                (is_partner || (has(rules_->corners.squares, behind) && is_hostile(behind, 'K')));
  if (is_any(at(hammer), "cn") && officers_take) return true;
  return std::ranges::all_of(kSteps, [&](Cell step) {
    return against(here + step) || (strength == KingStrength::Middleweight && !inside(here + step));
  });
}

bool OracleBoard::soldier_falls(Cell soldier, Cell hammer) const {
  const Side side = owner(at(hammer));
  const Cell behind = soldier + (soldier - hammer);
  if (is_anvil(behind, side) || is_hostile(behind, at(soldier))) return true;
  return rules_->linnaean_capture && side == Side::Attackers && at(behind) == 'K' &&
         has(rules_->throne.squares, behind) && std::ranges::all_of(kSteps, [&](Cell step) {
           return behind + step == soldier || is_anvil(behind + step, Side::Attackers);
         });
}

bool OracleBoard::closes_wall(Cell cell, Cell hammer, Side side) const {
  return cell == hammer || is_anvil(cell, side) ||
         (rules_->shieldwall == Shieldwall::AlsoAgainstCorners &&
          has(rules_->corners.squares, cell) &&
          is_hostile(cell, side == Side::Attackers ? 'T' : 't'));
}

bool OracleBoard::is_wall(Cell first, int length, Cell along, Cell inward, Cell hammer) const {
  const Side side = owner(at(hammer));
  bool fills_front = false;
  Cell cell = first;
  for (int i = 0; i < length; ++i, cell = cell + along) {
    if (!belongs(cell, opponent(side)) || closes_wall(cell, hammer, side)) return false;
    if (cell + inward != hammer && !is_anvil(cell + inward, side)) return false;
    fills_front = fills_front || cell + inward == hammer;
  }
  const bool flanks = first - along == hammer || cell == hammer;
  return closes_wall(first - along, hammer, side) && closes_wall(cell, hammer, side) &&
         (flanks || (fills_front && !rules_->shieldwall_needs_flank));
}

std::set<Cell> OracleBoard::walled_in(Cell hammer) const {
  std::set<Cell> men;
  if (rules_->shieldwall == Shieldwall::Off) return men;
  for (const Cell inward : kSteps) {
    const Cell along{std::abs(inward.y), std::abs(inward.x)};
    const Cell origin{inward.x < 0 ? size() - 1 : 0, inward.y < 0 ? size() - 1 : 0};
    for (Cell first = origin; inside(first); first = first + along) {
      for (int length = 2; length < size(); ++length) {
        if (!is_wall(first, length, along, inward, hammer)) continue;
        for (int i = 0; i < length; ++i) men.insert(first + Cell{i * along.x, i * along.y});
      }
    }
  }
  return men;
}

/// Moves a piece and gives his victims, who are left standing.
std::set<Cell> OracleBoard::land(OracleMove move) {
  const char piece = std::exchange(rows_[move.from.y][move.from.x], kEmpty);
  rows_[move.to.y][move.to.x] = piece;
  if (is_any(piece, "gG") || (piece == 'K' && !rules_->king.is_hammer)) return {};

  const Side enemy = opponent(owner(piece));
  std::set<Cell> victims = walled_in(move.to);
  victims.erase(king());
  for (const Cell step : kSteps) {
    const Cell cell = move.to + step;
    if (!belongs(cell, enemy)) continue;
    const bool hopped =
        cell + step == move.from && rules_->hop[*parse_piece(piece)] == Hop::Capturing;
    if (at(cell) == 'K' ? king_falls(move.to) : hopped || soldier_falls(cell, move.to)) {
      victims.insert(cell);
    }
  }
  std::erase_if(victims, [&](Cell cell) { return is_any(at(cell), "gG"); });
  return victims;
}

bool OracleBoard::run_goes_on(Cell runner) const {
  return std::ranges::any_of(run_moves(runner), [&](OracleMove move) {
    return rules_->escape_prolongs_run || rules_->berserk == Berserk::MustMove ||
           !OracleBoard(*this).land(move).empty();
  });
}

bool OracleBoard::leads_to_pieces_of(OracleMove move, const OracleBoard& other) const {
  std::vector<std::string> rows = rows_;
  std::swap(rows[move.from.y][move.from.x], rows[move.to.y][move.to.x]);
  return rows == other.rows_;
}

std::set<Cell> OracleBoard::play(OracleMove move) {
  runner_.reset();
  std::set<Cell> victims = move == kOraclePass ? std::set<Cell>{} : land(move);
  for (const auto [x, y] : victims) {
    char& victim = rows_[y][x];
    king_taken_ = king_taken_ || victim == 'K';
    if (victim != 'K') victim = victim == 'm' ? 'M' : victim == 'M' ? 'm' : kEmpty;
  }
  if (rules_->berserk != Berserk::Off && !victims.empty() && !king_taken_ && !king_escaped() &&
      run_goes_on(move.to)) {
    runner_ = move.to;
  } else {
    turn_ = opponent(turn_);
  }
  return victims;
}

// Endings.

std::set<Cell> OracleBoard::joined_by_empty(std::set<Cell> cells) const {
  for (std::vector<Cell> unvisited(cells.begin(), cells.end()); !unvisited.empty();) {
    const Cell cell = unvisited.back();
    unvisited.pop_back();
    for (const Cell step : kSteps) {
      if (at(cell + step) == kEmpty && cells.insert(cell + step).second)
        unvisited.push_back(cell + step);
    }
  }
  return cells;
}

bool OracleBoard::has_ring() const {
  std::set<Cell> defenders;
  for (const Cell cell : cells()) {
    if (belongs(cell, Side::Defenders)) defenders.insert(cell);
  }
  return std::ranges::none_of(joined_by_empty(defenders), [&](Cell cell) { return on_edge(cell); });
}

bool OracleBoard::has_fort() const {
  const Cell here = king();
  const auto is_free = [&](Cell step) { return at(here + step) == kEmpty; };
  if (!on_edge(here) || std::ranges::none_of(kSteps, is_free)) return false;

  std::set<Cell> reach;
  for (const Cell cell : cells()) {
    if (belongs(cell, Side::Attackers)) reach.insert(cell);
  }
  const auto is_foothold = [&](Cell cell) {
    return reach.contains(cell) && std::ranges::all_of(kZoneKinds, [&](ZoneKind kind) {
             return !has(rules_->zone(kind).squares, cell) || has(rules_->zone(kind).may_stop, 't');
           });
  };
  for (OracleBoard left = *this;;) {
    reach = left.joined_by_empty(reach);
    const auto falls = [&](Cell cell) {
      return is_any(left.at(cell), "TCNM") && std::ranges::any_of(kSteps, [&](Cell step) {
               return is_foothold(cell + step) &&
                      (is_foothold(cell - step) || left.is_hostile(cell - step, at(cell)));
             });
    };
    std::vector<Cell> fallen;
    std::ranges::copy_if(cells(), std::back_inserter(fallen), falls);
    if (fallen.empty()) break;
    for (const auto [x, y] : fallen) left.rows_[y][x] = kEmpty;
  }
  return std::ranges::none_of(kSteps, [&](Cell step) { return reach.contains(here + step); });
}

int OracleBoard::count(Side side) const {
  return static_cast<int>(std::ranges::count_if(
      cells(), [&](Cell cell) { return belongs(cell, side) && at(cell) != 'K'; }));
}

bool OracleBoard::king_is_pinned() const {
  const Cell here = king();
  const auto outward =
      std::ranges::find_if(kSteps, [&](Cell step) { return !inside(here + step); });
  if (outward == kSteps.end()) return false;
  const Cell along{outward->y, outward->x};
  int attackers = count(Side::Attackers);
  for (const Cell step : {along, Cell{0, 0} - along}) {
    const Cell second = here + step + step;
    const bool is_corner = inside(second) && !inside(second + step);
    if (!belongs(here + step, Side::Attackers)) return false;
    if (!is_corner && !belongs(second, Side::Attackers)) return false;
    attackers += is_corner ? 1 : 0;
  }
  const auto is_faced = [&](Cell cell) {
    return belongs(cell - *outward, Side::Attackers) &&
           belongs(cell - *outward - *outward, Side::Attackers);
  };
  return (attackers <= 5 || is_faced(here)) &&
         (count(Side::Defenders) <= 1 ||
          (attackers >= 8 && (is_faced(here + along) || is_faced(here - along))));
}

std::optional<std::set<Cell>> OracleBoard::shut_off_with(Cell corner) const {
  std::set<Cell> seen{corner};
  std::set<Cell> shut{corner};
  std::vector<Cell> unvisited;
  int guards = 0;
  for (const Cell step : kSteps) {
    const Cell gate = corner + step;
    if (!inside(gate)) continue;
    seen.insert(gate);
    if (!belongs(gate, Side::Defenders)) unvisited.push_back(gate);
    guards += belongs(gate, Side::Attackers) && belongs(gate + step, Side::Attackers) ? 1 : 0;
  }
  while (guards < 2 && !unvisited.empty()) {
    const Cell cell = unvisited.back();
    unvisited.pop_back();
    shut.insert(cell);
    for (const Cell step : kSteps) {
      if (!seen.insert(cell + step).second) continue;
      if (belongs(cell + step, Side::Defenders)) return std::nullopt;
      if (at(cell + step) == kEmpty) unvisited.push_back(cell + step);
    }
  }
  return shut;
}

bool OracleBoard::has_no_escape() const {
  if (king_is_pinned()) return true;
  const int last = size() - 1;
  std::set<Cell> shut;
  for (const Cell corner : {Cell{0, 0}, Cell{0, last}, Cell{last, 0}, Cell{last, last}}) {
    std::optional<std::set<Cell>> part = shut_off_with(corner);
    if (!part) return false;
    shut.merge(*part);
  }
  if (count(Side::Defenders) <= 3 && count(Side::Attackers) >= 13) return true;
  return std::ranges::all_of(kSteps, [&](Cell outward) {
    std::vector<int> open;
    for (const Cell cell : cells()) {
      if (inside(cell + outward) || shut.contains(cell) || belongs(cell, Side::Attackers)) continue;
      open.push_back(cell.x + cell.y);
    }
    return open.empty() || (open.back() - open.front() + 1 == std::ssize(open) &&
                            std::ssize(open) <= (count(Side::Defenders) <= 5 ? 3 : 2));
  });
}

std::vector<OracleMove> OracleBoard::winning_moves(Side side) const {
  OracleBoard again = *this;
  again.turn_ = side;
  again.runner_.reset();
  std::vector<OracleMove> found = again.moves();
  const Cell here = king();
  std::erase_if(found, [&](OracleMove move) {
    if (side == Side::Defenders) return move.from != here || !is_escape(move.to);
    const Cell apart = move.to - here;
    return std::abs(apart.x) + std::abs(apart.y) != 1 ||
           !OracleBoard(again).land(move).contains(here);
  });
  return found;
}

}  // namespace tafl::test
