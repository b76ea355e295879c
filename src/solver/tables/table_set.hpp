#pragma once

#include <optional>
#include <vector>

#include "rules/game.hpp"
#include "solver/tables/table.hpp"

namespace tafl {

/// The tables at hand for one game's rules, and the worth that they give to positions and moves.
/// They serve every repetition rule and move limit, since they know of neither.
class TableSet {
 public:
  /// It can take the tables of `most` and of its remnants.
  TableSet(std::shared_ptr<const Rules> rules, const Material& most);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] Game start() const { return Game(rules_); }
  [[nodiscard]] const std::shared_ptr<const Cells>& cells() const { return cells_; }

  /// Tells these rules from all that have other tables.
  [[nodiscard]] const std::string& rules_name() const { return rules_name_; }
  [[nodiscard]] std::string title_of(const Material& material) const {
    return rules_name_ + " " + material.name();
  }

  /// The tables of its remnants must be here already.
  void put(const Material& material, Table table);

  /// It must have been put.
  [[nodiscard]] const Table& table_of(const Material& material) const {
    return *tables_[place_of(material)];
  }

  /// Null if there is none for the position's material.
  [[nodiscard]] TAFL_INLINE const Table* table_of(const Position& position) const {
    if (position.count(Side::Attackers) + position.count(Side::Defenders) > most_men_)
      return nullptr;
    std::size_t place = position.count(Side::Attackers) * strides_[Piece::Attacker] +
                        (position.count(Side::Defenders) - 1) * strides_[Piece::Defender];
    if (!rules_->is_plain()) place = place_of(Material(position));
    return tables_[place].get();
  }

  /// Of a position in which the game goes on, and which has a table. It is left as it was.
  [[nodiscard]] Worth worth_of(Position& position) const;
  /// The same for one of its moves, to the mover.
  [[nodiscard]] Worth worth_of(Position& position, Move move) const;

 private:
  [[nodiscard]] std::size_t place_of(const Material& material) const;
  TAFL_INLINE static Worth look_up(const TableSet& self, Position& position);
  TAFL_INLINE static Worth look_past(const TableSet& self, Position& position, Move move);

  std::shared_ptr<const Rules> rules_;
  std::shared_ptr<const Cells> cells_;
  std::string rules_name_;
  PieceMap<std::size_t> strides_;
  std::vector<std::shared_ptr<const Table>> tables_;
  int most_men_ = 0;
};

}  // namespace tafl
