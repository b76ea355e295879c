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
  const auto look_along = [&](Line attacking, Line defending) {
    found.gaps += (defending > attacking ? 1 : 0) +
                  ((defending & (attacking ^ (attacking - 1))) != 0 ? 1 : 0);
    found.open_lines += attacking == 0 ? 1 : 0;
  };
  for (int line = 0; line < position.size(); ++line) {
    look_along(attackers.rank(line), defenders.rank(line));
    look_along(attackers.file(line), defenders.file(line));
    const std::uint64_t above = attackers.rank(line + 1);
    const std::uint64_t level = attackers.rank(line);
    found.links += std::popcount((level << 32 & above << 33) | (level & above >> 1));
  }
  return found;
}

}  // namespace tafl
