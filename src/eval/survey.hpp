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
template <typename Block>
TAFL_INLINE Survey survey_by_blocks(const Position& position, int blocks) {
  constexpr int kLines = sizeof(Block) / sizeof(Block{}[0]);
  constexpr int kMargin = -SquareSet::kFirstBlock;
  const Rules& rules = position.rules();
  const LineGrid& attackers = position.pieces(Side::Attackers);
  const LineGrid& defenders = position.pieces(Side::Defenders);
  const Square king = position.king();
  const Cross targets = position.slides(king);
  Survey found;
  found.king_moves = std::popcount(targets.rank) + std::popcount(targets.file);

  // Each line keeps a count of its own. One sum holds the gaps and the open lines.
  constexpr int kOpenLine = 1 << 8;
  Block openings{};
  Block threats{};
  Block last_ranks{};
  for (int done = 0; done < blocks * kLines; done += kLines) {
    const int first = done - kMargin;
    // Bit n of `reached` says whether the king can slide to line n, at `place`.
    const auto look_along = [&](const Block& attacking, const SquareSet& defenders_lines,
                                const SquareSet& king_ranges, const SquareSet& escape_lines,
                                Line reached, int place) TAFL_INLINE_LAMBDA {
      Block defending;
      Block ranges;
      Block escapes;
      load_block(defenders_lines, first, defending);
      load_block(king_ranges, first, ranges);
      load_block(escape_lines, first, escapes);
      openings += ((attacking == 0) & kOpenLine) - (defending > attacking) -
                  ((defending & (attacking ^ (attacking - 1))) != 0);

      Block onward;
      slide_block(attacking | defending, place, onward);
      onward &= ranges;
      keep_lines(reached << kMargin >> done, onward);
      found.king_reach += count_squares(onward);
      threats -= (onward & escapes) != 0;
    };
    Block ranks;
    Block files;
    load_block(attackers.squares(), first, ranks);
    load_block(attackers.transposed(), first, files);
    look_along(ranks, defenders.squares(), rules.king_ranges_across_file(king.file()),
               rules.escapes().squares(), targets.file, king.file());
    look_along(files, defenders.transposed(), rules.king_ranges_across_rank(king.rank()),
               rules.escapes().transposed(), targets.rank, king.rank());

    Block below;
    lines_before(last_ranks, ranks, below);
    found.links += count_squares(ranks & below << 1) + count_squares(ranks & below >> 1);
    last_ranks = ranks;
  }

  const int total = sum_of_lines(openings);
  const int lines_off_the_board = 2 * (blocks * kLines - position.size());
  found.gaps = total % kOpenLine;
  found.open_lines = total / kOpenLine - lines_off_the_board;
  found.king_threats = sum_of_lines(threats);
  return found;
}

TAFL_INLINE Survey survey(const Position& position) {
  constexpr int kBlocksOfLargestBoard = 3;
  return position.size() <= kLargestShortLinedBoard
             ? survey_by_blocks<ShortLineBlock>(position, 1)
             : survey_by_blocks<LineBlock>(position, kBlocksOfLargestBoard);
}

}  // namespace tafl
