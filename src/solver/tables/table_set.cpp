#include "solver/tables/table_set.hpp"

#include <fmt/core.h>

#include "rules/endings.hpp"
#include "rules/rules_key.hpp"

namespace tafl {
namespace {

std::string name_for_tables(RuleSet rules) {
  rules.repetition = {};
  return fmt::format("{0}x{0}-{1:016x}", rules.size(), RulesKey(rules).play);
}

}  // namespace

TableSet::TableSet(std::shared_ptr<const Rules> rules, const Material& most)
    : rules_(std::move(rules)),
      cells_(std::make_shared<Cells>(*rules_, symmetries_of(rules_->set()))),
      rules_name_(name_for_tables(rules_->set())) {
  std::size_t places = 1;
  for (const Piece piece : most.kinds())
    strides_[piece] = std::exchange(places, places * (most.count(piece) + 1));
  tables_.resize(places);
}

std::size_t TableSet::place_of(const Material& material) const {
  std::size_t place = 0;
  for (const Piece piece : kPieces) place += material.count(piece) * strides_[piece];
  return place;
}

void TableSet::put(const Material& material, Table table) {
  tables_[place_of(material)] = std::make_shared<Table>(std::move(table));
  most_men_ = std::max(most_men_, material.soldiers() + 1);
}

Worth TableSet::look_up(const TableSet& self, Position& position) {
  if (!position.in_run()) [[likely]] {
    const Table& table = *self.table_of(position);
    return table.at(position.turn(), table.numbering().number(position));
  }
  // The tables leave out the middle of a berserk run, whose every step but the last is a capture.
  MoveList moves;
  generate_moves(position, moves);
  Worth best = Worth::loss_in(0);
  for (const Move move : moves) best = std::max(best, self.worth_of(position, move));
  return best;
}

Worth TableSet::look_past(const TableSet& self, Position& position, Move move) {
  MoveEffect effect;
  position.play(move, effect);
  const Outcome outcome = judge_board(position, effect.mover);
  const Worth after = outcome.is_over() ? Worth::of_ending(outcome.winner, position.turn())
                                        : look_up(self, position);
  const Worth worth = after.of_move(position.turn() == effect.mover);
  position.undo(move, effect);
  return worth;
}

Worth TableSet::worth_of(Position& position) const {
  return call_tuned<look_up>(*this, position);
}

Worth TableSet::worth_of(Position& position, Move move) const {
  return call_tuned<look_past>(*this, position, move);
}

}  // namespace tafl
