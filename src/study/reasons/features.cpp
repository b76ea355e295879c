#include "study/reasons/features.hpp"

#include "search/tactics.hpp"
#include "study/lines.hpp"

namespace tafl {
namespace {

MoveList king_slides(const Position& position, Square from) {
  const Cross seen = position.sight(from);
  const Cross range = position.rules().range(Piece::King, from);
  MoveList moves;
  append_slides(from, {seen.rank & range.rank, seen.file & range.file}, moves);
  return moves;
}

/// The squares that are joined to the king's by others than `walls`.
SquareSet pen_of(const Position& position, const SquareSet& walls) {
  // No wall holds a piece who hops.
  if (!position.rules().hoppers().empty()) return position.rules().board();
  return SquareSet{position.king()}.flooded(position.rules().board() - walls, position.size());
}

bool is_cordon(const Position& position, const SquareSet& pen) {
  const int inside = (pen & position.pieces(Side::Defenders).squares()).count();
  return (pen & position.rules().edge()).empty() && 2 * inside > position.count(Side::Defenders);
}

const SquareSet& attackers_in(const Position& position) {
  return position.pieces(Side::Attackers).squares();
}

}  // namespace

std::vector<Move> king_route(const Position& position) {
  std::vector<std::vector<Move>> routes{{}};
  SquareSet reached{position.king()};
  for (std::size_t next = 0; next < routes.size() && routes[next].size() < kLongestRoute; ++next) {
    const Square from = next == 0 ? position.king() : routes[next].back().to;
    for (const Move move : king_slides(position, from)) {
      if (reached.contains(move.to)) continue;
      reached.insert(move.to);
      std::vector<Move> route = routes[next];
      route.push_back(move);
      if (position.rules().escapes().contains(move.to)) return route;
      routes.push_back(std::move(route));
    }
  }
  return {};
}

SquareSet king_room(const Position& position) {
  SquareSet room;
  for (const Move first : king_slides(position, position.king())) {
    room.insert(first.to);
    for (const Move second : king_slides(position, first.to)) room.insert(second.to);
  }
  return room;
}

SquareSet defenders_room(const Position& position) {
  MoveList moves;
  generate_moves(with_turn(position, Side::Defenders), moves);
  SquareSet room;
  for (const Move move : moves) room.insert(move.to);
  return room;
}

SquareSet prey_of(const Position& position, Side side) {
  const Position turned = with_turn(position, side);
  MoveList moves;
  append_captures(turned, moves);
  SquareSet prey;
  for (const Move move : moves) {
    for (const Capture& capture : would_be_captured(turned, move)) prey.insert(capture.square);
  }
  prey.erase(position.king());
  return prey;
}

SquareSet sealed_corners(const Position& position) {
  if (position.rules().set().escape != Escape::Corner) return {};
  return position.rules().escapes().squares() - pen_of(position, attackers_in(position));
}

bool is_walled_in(const Position& position) {
  return (pen_of(position, attackers_in(position)) & position.rules().edge()).empty();
}

SquareSet cordon_of(const Position& position) {
  const SquareSet pen = pen_of(position, attackers_in(position));
  return is_cordon(position, pen) ? pen.neighbours(position.size()) & attackers_in(position)
                                  : SquareSet{};
}

SquareSet cordon_gaps(const Position& position) {
  if (!cordon_of(position).empty()) return {};
  SquareSet gaps;
  for (const Square square :
       (position.empty_squares() & position.rules().attacker_ground()).squares()) {
    if (is_cordon(position, pen_of(position, attackers_in(position) | SquareSet{square})))
      gaps.insert(square);
  }
  return gaps;
}

SquareSet fort_men(const Position& position) {
  const int size = position.size();
  if (!position.rules().set().exit_fort || !position.king().on_edge(size)) return {};
  const SquareSet king{position.king()};
  const SquareSet beside_him = king.neighbours(size);
  return ((beside_him | beside_him.neighbours(size)) & position.pieces(Side::Defenders).squares()) -
         king;
}

SquareSet king_crowders(const Position& position) {
  return SquareSet{position.king()}.neighbours(position.size()) & attackers_in(position);
}

SquareSet unguarded_lines(const Position& position, Square square) {
  const LineGrid& attackers = position.pieces(Side::Attackers);
  SquareSet lines;
  for (int place = 0; place < position.size(); ++place) {
    if (attackers.rank(square.rank()) == 0) lines.insert({place, square.rank()});
    if (attackers.file(square.file()) == 0) lines.insert({square.file(), place});
  }
  return lines;
}

}  // namespace tafl
