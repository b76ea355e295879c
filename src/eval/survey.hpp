#pragma once

#include "rules/line_blocks.hpp"
#include "rules/position.hpp"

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

/// It takes a block of lines at a time, so that no branch depends on the position.
TAFL_INLINE Survey survey(const Position& position) {
  const Rules& rules = position.rules();
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  const Square king = position.king();
  const Cross targets = position.slides(king);
  Survey found;
  found.king_moves = std::popcount(targets.rank) + std::popcount(targets.file);

  // One sum holds the gaps, the open lines and the threats.
  constexpr int kOpenLine = 1 << 8;
  constexpr int kThreat = 1 << 16;
  LineBlock counts{};
  const auto look_along = [&](const LineBlock& attacking, const LineBlock& defending)
                              TAFL_INLINE_LAMBDA {
                                counts += ((attacking == 0) & kOpenLine) - (defending > attacking) -
                                          ((defending & (attacking ^ (attacking - 1))) != 0);
                              };
  // Bit n of `reached` says whether the king can slide to line n of the block, at `place`.
  const auto turn_into = [&](const LineBlock& occupied, const LineBlock& ranges,
                             const LineBlock& escapes, Line reached, int place) TAFL_INLINE_LAMBDA {
    LineBlock onward;
    slide_block(occupied, place, onward);
    onward &= ranges & ((LineBlock{1, 2, 4, 8, 16, 32, 64, 128} & static_cast<int>(reached)) != 0);
    found.king_reach += count_squares(onward);
    counts += ((onward & escapes) != 0) & kThreat;
  };

  constexpr int kMargin = -SquareSet::kFirstBlock;
  LineBlock last_ranks{};
  int done = 0;
  for (; done < kMargin + position.size(); done += kLinesPerBlock) {
    const int first = done - kMargin;
    const LineBlock ranks = attackers.squares().block(first);
    const LineBlock files = attackers.transposed().block(first);
    look_along(ranks, defenders.squares().block(first));
    look_along(files, defenders.transposed().block(first));
    turn_into(ranks | defenders.squares().block(first),
              rules.king_ranges_across_file(king.file()).block(first),
              rules.escapes().squares().block(first), targets.file << kMargin >> done, king.file());
    turn_into(files | defenders.transposed().block(first),
              rules.king_ranges_across_rank(king.rank()).block(first),
              rules.escapes().transposed().block(first), targets.rank << kMargin >> done,
              king.rank());

    const LineBlock below = __builtin_shufflevector(last_ranks, ranks, 7, 8, 9, 10, 11, 12, 13, 14);
    found.links += count_squares(ranks & below << 1) + count_squares(ranks & below >> 1);
    last_ranks = ranks;
  }

  unsigned total = 0;
  for (int line = 0; line < kLinesPerBlock; ++line) total += counts[line];
  const int lines_off_the_board = 2 * (done - position.size());
  found.gaps = static_cast<int>(total % kOpenLine);
  found.open_lines = static_cast<int>(total % kThreat / kOpenLine) - lines_off_the_board;
  found.king_threats = static_cast<int>(total / kThreat);
  return found;
}

}  // namespace tafl
