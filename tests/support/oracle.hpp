#pragma once

#include <compare>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rules/outcome.hpp"
#include "rules/rule_set.hpp"

// A second implementation of the rules, slow and plain, for the fast one to be held against. It
// shares the RuleSet that it is given and nothing else: its board is letters, it keeps no tables
// and it takes no short cuts.

namespace tafl::test {

struct Cell {
  int x;
  int y;

  Cell operator+(Cell step) const { return {x + step.x, y + step.y}; }
  Cell operator-(Cell step) const { return {x - step.x, y - step.y}; }
  auto operator<=>(const Cell&) const = default;
};

struct OracleMove {
  Cell from;
  Cell to;

  auto operator<=>(const OracleMove&) const = default;
};

inline constexpr OracleMove kOraclePass{{-1, -1}, {-1, -1}};

/// A position, and the rules that need no history.
class OracleBoard {
 public:
  explicit OracleBoard(const RuleSet& rules);

  [[nodiscard]] char at(Cell cell) const;
  [[nodiscard]] Side turn() const { return turn_; }
  [[nodiscard]] bool is_in_run() const { return runner_.has_value(); }
  [[nodiscard]] std::vector<OracleMove> moves() const;

  /// Returns the captured pieces, the king among them.
  std::set<Cell> play(OracleMove move);

  [[nodiscard]] bool king_escaped() const { return is_escape(king()); }
  [[nodiscard]] bool king_taken() const { return king_taken_; }
  [[nodiscard]] bool has_ring() const;
  [[nodiscard]] bool has_fort() const;
  [[nodiscard]] bool has_no_escape() const;

  /// Whether `move` would bring the pieces to where `other` has them, if it captured nobody.
  [[nodiscard]] bool leads_to_pieces_of(OracleMove move, const OracleBoard& other) const;

  /// The moves by which `side` would win at once, by escape or by taking the king.
  [[nodiscard]] std::vector<OracleMove> winning_moves(Side side) const;

  bool operator==(const OracleBoard&) const = default;

 private:
  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] bool inside(Cell cell) const;
  [[nodiscard]] bool on_edge(Cell cell) const;
  [[nodiscard]] std::vector<Cell> cells() const;
  [[nodiscard]] Cell king() const;
  [[nodiscard]] bool belongs(Cell cell, Side side) const;
  [[nodiscard]] bool is_escape(Cell cell) const;
  [[nodiscard]] std::set<Cell> joined_by_empty(std::set<Cell> cells) const;

  [[nodiscard]] bool zones_allow(Cell from, Cell cell, PieceSet Zone::* permission) const;
  [[nodiscard]] bool may_hop(Cell from, Cell step) const;
  [[nodiscard]] std::vector<OracleMove> piece_moves(Cell from) const;
  [[nodiscard]] std::vector<OracleMove> run_moves(Cell from) const;

  [[nodiscard]] bool is_hostile(Cell cell, char victim) const;
  [[nodiscard]] bool is_anvil(Cell cell, Side side) const;
  [[nodiscard]] bool king_falls(Cell hammer) const;
  [[nodiscard]] bool soldier_falls(Cell soldier, Cell hammer) const;
  [[nodiscard]] bool closes_wall(Cell cell, Cell hammer, Side side) const;
  [[nodiscard]] bool is_wall(Cell first, int length, Cell along, Cell inward, Cell hammer) const;
  [[nodiscard]] std::set<Cell> walled_in(Cell hammer) const;
  std::set<Cell> land(OracleMove move);
  [[nodiscard]] bool run_goes_on(Cell runner) const;

  [[nodiscard]] int count(Side side) const;
  [[nodiscard]] bool king_is_pinned() const;
  [[nodiscard]] std::optional<std::set<Cell>> shut_off_with(Cell corner) const;

  const RuleSet* rules_;
  std::vector<std::string> rows_;
  Side turn_;
  std::optional<Cell> runner_;
  bool king_taken_ = false;
};

/// A game: every position so far, and the rules that depend on them.
class OracleGame {
 public:
  /// `rules` must outlive the game.
  explicit OracleGame(const RuleSet& rules);

  [[nodiscard]] const OracleBoard& board() const { return boards_.back(); }
  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] std::vector<OracleMove> legal_moves() const;
  std::set<Cell> play(OracleMove move);

 private:
  [[nodiscard]] int earlier_occurrences(const OracleBoard& position, std::size_t before) const;
  [[nodiscard]] bool is_barred(OracleMove move) const;
  [[nodiscard]] Outcome judge(Side mover) const;

  const RuleSet* rules_;
  std::vector<OracleBoard> boards_;
  Outcome outcome_;
};

}  // namespace tafl::test
