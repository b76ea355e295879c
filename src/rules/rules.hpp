#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "rules/result.hpp"
#include "rules/rule_set.hpp"

namespace tafl {

/// Squares along the rank and the file of some square.
struct Cross {
  Line rank = 0;  // A bit for each file.
  Line file = 0;  // A bit for each rank.

  [[nodiscard]] bool empty() const { return (rank | file) == 0; }
};

/// What a zone forbids a piece on his way.
struct Barrier {
  enum class Kind : std::uint8_t { Stop, Cross, Enter };
  Kind kind;
  ZoneKind zone;
};

/// A checked rule set with the tables that make play fast. It never changes, so games and threads
/// share one. Compiling takes about as long as a thousand moves: do it once for many games.
class Rules {
 public:
  /// Fails, with the cause, unless the rules make sense and the start is a legal set-up.
  static Result<std::shared_ptr<const Rules>> compile(RuleSet rule_set);

  [[nodiscard]] const RuleSet& set() const { return set_; }
  [[nodiscard]] int size() const { return set_.start.size; }

  /// Where `piece` could slide from `from` on an otherwise empty board.
  [[nodiscard]] Cross range(Piece piece, Square from) const {
    return ranges_[range_offset_[piece] + from.index()];
  }

  /// The king's range across `file` from each of its squares, and the same across `rank`.
  [[nodiscard]] const SquareSet& king_ranges_across_file(int file) const {
    return king_ranges_across_files_[file];
  }
  [[nodiscard]] const SquareSet& king_ranges_across_rank(int rank) const {
    return king_ranges_across_ranks_[rank];
  }

  /// What forbids a piece who starts on `from` to end his move on `square`, or to pass over it.
  [[nodiscard]] std::optional<Barrier> barrier(Piece piece, Square from, Square square,
                                               bool stopping) const;

  /// Whether `square` stands in for the opposite piece against `victim`.
  [[nodiscard]] bool is_hostile(Square square, bool occupied, Piece victim) const {
    return hostile_to_[square][occupied ? 1 : 0].contains(victim);
  }

  /// The pieces that capture by moving, and those that capture as the piece opposite.
  [[nodiscard]] PieceSet hammers() const { return hammers_; }
  [[nodiscard]] PieceSet anvils(Side side) const { return anvils_[index_of(side)]; }

  [[nodiscard]] const LineGrid& escapes() const { return escapes_; }
  /// The files, and the ranks, that have an escape square.
  [[nodiscard]] Cross escape_lines() const { return escape_lines_; }
  [[nodiscard]] const SquareSet& board() const { return board_; }
  [[nodiscard]] const SquareSet& edge() const { return edge_; }
  /// The squares of the board that lie in no zone.
  [[nodiscard]] const SquareSet& ordinary() const { return ordinary_; }
  /// The squares that are hostile to someone at some time.
  [[nodiscard]] const LineGrid& hostile() const { return hostile_; }
  /// The squares on which the king falls only when surrounded.
  [[nodiscard]] const SquareSet& king_strongholds() const { return king_strongholds_; }
  /// The squares on which an attacking soldier may stop.
  [[nodiscard]] const SquareSet& attacker_ground() const { return attacker_ground_; }

  /// All ones for a rank or file along which a shieldwall can stand, else nothing.
  [[nodiscard]] Line wall_line(int place) const { return wall_lines_[place]; }

  /// The pieces in this game that can hop.
  [[nodiscard]] PieceSet hoppers() const { return hoppers_; }
  /// Whether every capture needs a piece or a hostile square in line behind the victim. The quick
  /// test for captures relies on that.
  [[nodiscard]] bool captures_are_in_line() const { return captures_are_in_line_; }
  /// Whether the game has nothing but soldiers and the king, who slide one move at a time.
  [[nodiscard]] bool is_plain() const { return is_plain_; }
  /// Whether a captured piece can stay on the board, so that a capture may repeat a position.
  [[nodiscard]] bool has_mercenaries() const { return has_mercenaries_; }

 private:
  explicit Rules(RuleSet rule_set);

  void compile_zones();
  void compile_captures();
  void compile_ranges(PieceSet pieces);
  [[nodiscard]] Cross trace_range(Piece piece, Square from) const;

  RuleSet set_;
  std::vector<Cross> ranges_;
  PieceMap<int> range_offset_;
  std::array<SquareSet, kMaxBoardSize> king_ranges_across_files_;
  std::array<SquareSet, kMaxBoardSize> king_ranges_across_ranks_;  // Each line is a file.
  SquareMap<std::array<PieceSet, 2>> hostile_to_;
  /// For each zone, the number of the part that a square lies in, or 0 outside it.
  std::array<SquareMap<std::uint8_t>, kZoneKinds.size()> zone_parts_;
  LineGrid escapes_;
  Cross escape_lines_;
  LineGrid hostile_;
  SquareSet board_;
  SquareSet edge_;
  SquareSet ordinary_;
  SquareSet king_strongholds_;
  SquareSet attacker_ground_;
  std::array<Line, kMaxBoardSize> wall_lines_{};
  PieceSet hammers_;
  std::array<PieceSet, 2> anvils_;
  PieceSet hoppers_;
  bool captures_are_in_line_ = true;
  bool is_plain_ = true;
  bool has_mercenaries_ = false;
};

}  // namespace tafl
