#include "solver/tables/audit.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "rules/endings.hpp"
#include "rules/threats.hpp"

namespace tafl {
namespace {

TAFL_INLINE Worth worth_by_moves(const TableSet& smaller, const Table& table, Cursor& cursor) {
  Position& position = cursor.position();
  const Side next = opponent(position.turn());
  if (const Outcome outcome = judge_board(position, next); outcome.is_over())
    return Worth::of_ending(outcome.winner, position.turn());
  if (const auto move = winning_move(position, position.turn()))
    return smaller.worth_of(position, *move);

  const Numbering& numbering = table.numbering();
  BoundedList<PositionNumber, kMaxMoves> later;
  Worth best = Worth::loss_in(0);
  Men& men = cursor.men();
  cursor.for_each_move(
      [&](int man, Square to) TAFL_INLINE_LAMBDA {
        const Cell from = std::exchange(men[man], numbering.cells().of(to));
        const PositionNumber number =
            numbering.number(men, numbering.turning(men, man, cursor.block()));
        men[man] = from;
        table.prefetch(next, number);
        later.push_back(number);
      },
      [&](Move move) { best = std::max(best, smaller.worth_of(position, move)); });
  for (const PositionNumber number : later) best = std::max(best, table.at(next, number).of_move());
  return best;
}

TAFL_INLINE void audit_chunk(const TableSet& smaller, const Table& table,
                             std::span<const Position> dead_ends, Cursor& cursor, Chunk chunk) {
  const Position& position = cursor.position();
  for (PositionNumber number = chunk.first; number < chunk.last; ++number) {
    cursor.go_to(number, Side::Attackers);
    for (const Side turn : kSides) {
      cursor.turn_to(turn);
      const bool is_dead_end = std::ranges::count(dead_ends, position.hash(), &Position::hash) > 0;
      if (table.at(turn, number) ==
          (is_dead_end ? Worth() : worth_by_moves(smaller, table, cursor)))
        continue;
      throw std::logic_error(fmt::format("a table disagrees with its own moves at {}, {} to move",
                                         position_text(position.setup()), side_name(turn)));
    }
  }
}

}  // namespace

void audit_table(const TableSet& smaller, const Table& table, const TableWork& work,
                 std::span<const Position> dead_ends) {
  for_each_chunk(smaller.rules(), table.numbering(), work, [&](Cursor& cursor, Chunk chunk) {
    call_tuned<audit_chunk>(smaller, table, dead_ends, cursor, chunk);
  });
}

}  // namespace tafl
