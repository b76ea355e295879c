#pragma once

#include "rules/position.hpp"
#include "rules/threats.hpp"

namespace tafl {

/// Facts about open lines, which both evaluations need and no table of squares can see.
struct Survey {
  int king_moves = 0;
  int king_reach = 0;    // The ways in which the king can make two moves with a turn between.
  int king_threats = 0;  // His moves after which he threatens to escape.
  int gaps = 0;        // The ends of ranks and files from which a defender is the first piece seen.
  int open_lines = 0;  // The ranks and files with no attacker.
  int links = 0;       // The pairs of attackers who touch corners, as they do in a cordon.
};

TAFL_INLINE Survey survey(const Position& position) {
  Survey found;
  for_each_king_turn(position, [&](Square, Line onward, Line exits) {
    ++found.king_moves;
    found.king_reach += std::popcount(onward);
    found.king_threats += exits != 0 ? 1 : 0;
  });

  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  // One sum holds both counts. The lines off the board count as open, and are taken off again.
  constexpr int kOpenLine = 1 << 8;
  const int size = position.size();
  LineBlock counts{};
  const auto look_along = [&](const LineBlock& attacking, const LineBlock& defending)
                              TAFL_INLINE_LAMBDA {
                                counts += ((attacking == 0) & kOpenLine) - (defending > attacking) -
                                          ((defending & (attacking ^ (attacking - 1))) != 0);
                              };
  int first = SquareSet::kFirstBlock;
  for (; first < size; first += kLinesPerBlock) {
    look_along(attackers.squares().block(first), defenders.squares().block(first));
    look_along(attackers.transposed().block(first), defenders.transposed().block(first));
  }
  unsigned total = 0;
  for (int line = 0; line < kLinesPerBlock; ++line) total += counts[line];
  found.gaps = static_cast<int>(total % kOpenLine);
  found.open_lines =
      static_cast<int>(total / kOpenLine) - 2 * (first - SquareSet::kFirstBlock - size);

  const auto two_ranks = [&](int rank) {
    return std::uint64_t{attackers.rank(rank + 1)} << 32 | attackers.rank(rank);
  };
  for (int rank = 0; rank + 1 < size; rank += 2) {
    const std::uint64_t level = two_ranks(rank);
    const std::uint64_t above = two_ranks(rank + 1);
    found.links += std::popcount(level & above << 1) + std::popcount(level & above >> 1);
  }
  return found;
}

}  // namespace tafl
