#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/records/problem.hpp"
#include "notation/records/record.hpp"

// An .otg file lists its variations turn by turn, in any order, each turn under an address.
// "3b.2.4a." is turn 4 of the second variation off move b of turn 3.

namespace tafl::records {

/// "a" for the first move of a turn, "b" for the second. "za" follows "z".
std::string slot_letters(int slot);

struct VariationAddress {
  std::string parent;  // The name of the line that it branches off. Empty for the main line.
  int parent_turn = 0;
  int parent_slot = 0;
  std::string name;  // "3b.2.", which all its turns share.
  int turn = 0;
  std::size_t depth = 0;
};

std::optional<VariationAddress> take_variation_address(std::string_view& text);

/// Gathers the lines of one game, and then joins them into a tree.
class OtgLines {
 public:
  MoveLine& current() { return lines_[current_].moves; }
  [[nodiscard]] bool is_in_main_line() const { return current_ == 0; }
  /// The moves that lead to the end of the current line.
  [[nodiscard]] int ply() const;

  void return_to_main_line() { current_ = 0; }
  void begin_turn(int number);
  void begin_turn(const VariationAddress& address, int text_line);
  /// For the dots that stand in for a move of the parent line.
  void skip_move();

  /// The main line with all its variations. This uses the lines up.
  tl::expected<MoveLine, Problem> joined();

 private:
  struct Line {
    MoveLine moves;
    std::map<int, int> turn_starts;  // The index of each turn's move a, which dots make negative.
    VariationAddress address;
    int text_line = 0;
    int dots = 0;
  };
  struct Branch {
    std::size_t parent;
    std::size_t index;  // Of the move that the variation replaces, or just past the last.
  };

  [[nodiscard]] std::optional<Branch> branch_of(const Line& line) const;

  std::vector<Line> lines_{1};
  std::map<std::string, std::size_t> by_name_{{"", 0}};
  std::size_t current_ = 0;
};

}  // namespace tafl::records
