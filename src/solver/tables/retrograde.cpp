#include "solver/tables/retrograde.hpp"

#include <atomic>
#include <numeric>
#include <stdexcept>

#include "rules/endings.hpp"
#include "rules/threats.hpp"
#include "solver/tables/audit.hpp"

namespace tafl {
namespace {

/// A position's entry is the code of its Worth once that is known, or is zero if it is known to be
/// endless. Until then it is a small count: that of its moves which are not yet known to lose.
using Entry = Worth::Code;

constexpr int kNever = Worth::kMostPlies + 1;
/// Of the time, for the progress that is shown.
constexpr double kShareOfBuilding = 0.65;
constexpr double kShareOfFirstPass = 0.3;

/// The plies of a win or a loss, and kNever or more for any other entry.
constexpr int plies_of(Entry entry) {
  return Worth(entry).plies();
}

class Retrograde {
 public:
  Retrograde(const TableSet& smaller, const Numbering& numbering)
      : smaller_(smaller),
        rules_(smaller.rules()),
        numbering_(numbering),
        entries_(kSides.size() * numbering.size()) {
    for (std::vector<int>& due : due_) due.resize(Chunk::count_in(numbering));
  }

  std::vector<Entry> solve(const TableWork& work, std::span<const Position> dead_ends) && {
    for_each_chunk(
        rules_, numbering_, work.part(0, kShareOfFirstPass),
        [this](Cursor& cursor, Chunk chunk) { call_tuned<begin_chunk>(*this, cursor, chunk); });
    for (const Position& position : dead_ends)
      entries_of(position.turn())[numbering_.number(position)] = 0;

    const TableWork spreading = work.part(kShareOfFirstPass, 1);
    for (int plies = 0; plies < kNever;
         plies = std::min(std::ranges::min(due_[0]), std::ranges::min(due_[1]))) {
      if (plies == Worth::kMostPlies)
        throw std::length_error("these rules have wins that are too long for a table");
      // One side at a time, so that the entries that are read are not those that are written.
      for (const Side turn : kSides) spread(turn, plies, spreading);
    }
    std::ranges::replace_if(entries_, [](Entry entry) { return plies_of(entry) >= kNever; }, 0);
    return std::move(entries_);
  }

 private:
  struct Moves {
    int quiet = 0;
    Worth best_leaving = Worth::loss_in(0);
  };

  Entry* entries_of(Side turn) { return &entries_[index_of(turn) * numbering_.size()]; }

  TAFL_INLINE Moves weigh_moves(Cursor& cursor) const {
    Moves moves;
    cursor.for_each_move([&](int, Square) { ++moves.quiet; },
                         [&](Move move) {
                           moves.best_leaving = std::max(
                               moves.best_leaving, smaller_.worth_of(cursor.position(), move));
                         });
    return moves;
  }

  /// A win by a capture stands until a quiet move is found that wins sooner.
  TAFL_INLINE Entry first_entry(Cursor& cursor) const {
    const Position& position = cursor.position();
    const Outcome outcome = judge_board(position, opponent(position.turn()));
    if (outcome.is_over()) return Worth::of_ending(outcome.winner, position.turn()).code();
    if (winning_move(position, position.turn())) return Worth::win_in(1).code();
    const Moves moves = weigh_moves(cursor);
    if (moves.best_leaving.is_win() || moves.quiet == 0) return moves.best_leaving.code();
    return static_cast<Entry>(moves.quiet + (moves.best_leaving.is_endless() ? 1 : 0));
  }

  TAFL_INLINE static void begin_chunk(Retrograde& self, Cursor& cursor, Chunk chunk) {
    for (PositionNumber number = chunk.first; number < chunk.last; ++number) {
      cursor.go_to(number, Side::Attackers);
      for (const Side turn : kSides) {
        cursor.turn_to(turn);
        self.entries_of(turn)[number] = self.first_entry(cursor);
      }
    }
  }

  /// Tells the positions one move earlier of all those that end in so many plies.
  void spread(Side turn, int plies, const TableWork& work) {
    std::vector<std::int64_t> chunks;
    for (std::int64_t index = 0; index < std::ssize(due_[index_of(turn)]); ++index) {
      if (due_[index_of(turn)][index] == plies) chunks.push_back(index);
    }
    const auto make_worker = [&] {
      return [&, cursor = Cursor(rules_, numbering_)](std::int64_t job) mutable {
        return call_tuned<spread_chunk>(*this, cursor, chunks[job], turn, plies);
      };
    };
    run_in_order(0, std::ssize(chunks), work.threads, make_worker, [&](std::int64_t, int settled) {
      settled_ += settled;
      work.progress(settled_ / static_cast<double>(entries_.size()));
      return true;
    });
  }

  TAFL_INLINE static int spread_chunk(Retrograde& self, Cursor& cursor, std::int64_t index,
                                      Side turn, int plies) {
    const Chunk chunk(index, self.numbering_);
    Entry* const entries = self.entries_of(turn);
    int settled = 0;
    for (PositionNumber number = chunk.first; number < chunk.last; ++number) {
      if (plies_of(entries[number]) != plies) continue;
      cursor.go_to(number, turn);
      const Worth worth(entries[number]);
      // An entry has no room for a count and for the best capture, which may lose more slowly.
      if (worth.is_loss() && plies > 0) {
        entries[number] = std::max(worth, self.weigh_moves(cursor).best_leaving).code();
        if (entries[number] != worth.code()) continue;
      }
      self.tell_earlier_positions(cursor, worth.of_move());
      ++settled;
    }
    int due = kNever;
    for (PositionNumber number = chunk.first; number < chunk.last; ++number) {
      const int own = plies_of(entries[number]);
      due = std::min(due, own > plies ? own : kNever);
    }
    self.due_[index_of(turn)][index] = due;
    return settled;
  }

  /// Calls `visit(from)` for each square from which a man can have come without capturing.
  template <typename Visit>
  TAFL_INLINE void for_each_origin(Position& position, Square to, Visit visit) const {
    const Piece piece = position.at(to);
    const Cells& cells = numbering_.cells();
    const auto was_quiet = [&](Square from) {
      CaptureList captures;
      if (position.might_capture(side_of(piece), to)) find_captures(position, {from, to}, captures);
      return captures.empty();
    };
    const Cross seen = position.sight(to);
    const Line on_board = full_line(position.size());
    if (((seen.rank | seen.file) & on_board) != 0 && was_quiet(to)) {
      for (Line files = seen.rank & on_board; files != 0;) {
        const Square from(pop_lowest(files), to.rank());
        if ((rules_.range(piece, from).rank & bit(to.file())) != 0 &&
            cells.holds(piece, cells.of(from)))
          visit(from);
      }
      for (Line ranks = seen.file & on_board; ranks != 0;) {
        const Square from(to.file(), pop_lowest(ranks));
        if ((rules_.range(piece, from).file & bit(to.rank())) != 0 &&
            cells.holds(piece, cells.of(from)))
          visit(from);
      }
    }
    if (!rules_.hoppers().contains(piece)) [[likely]]
      return;
    for (const Direction direction : kDirections) {
      const Square from = to + direction + direction;
      if (!from.on_board(position.size()) || position.at(from) != Piece::None) continue;
      if (cells.holds(piece, cells.of(from)) && could_hop(position, {from, to}) && was_quiet(from))
        visit(from);
    }
  }

  static bool could_hop(Position earlier, Move hop) {
    const Piece piece = earlier.at(hop.to);
    earlier.lift(hop.to);
    earlier.put(hop.from, piece);
    MoveList hops;
    append_hops(earlier, hop.from, hops);
    return hops.contains(hop);
  }

  /// The counts need each move told once. This position stands for one image of it for each image
  /// of its lead, so an earlier position is told for each of those that leaves it in the table.
  TAFL_INLINE void tell_earlier_positions(Cursor& cursor, Worth move) {
    const Side mover = opponent(cursor.position().turn());
    Entry* const entries = entries_of(mover);
    BoundedList<PositionNumber, kMaxMoves * Symmetry::kCount> earlier;
    Men& men = cursor.men();
    cursor.for_each_man(mover, [&](int man) TAFL_INLINE_LAMBDA {
      const Cell cell = men[man];
      for_each_origin(
          cursor.position(), cursor.square_of(man), [&](Square from) TAFL_INLINE_LAMBDA {
            men[man] = numbering_.cells().of(from);
            const Numbering::Turning turning = numbering_.turning(men, man, cursor.block());
            for (Line symmetries = turning.symmetries & cursor.block().distinct; symmetries != 0;) {
              const PositionNumber number = numbering_.number(men, turning, pop_lowest(symmetries));
              __builtin_prefetch(&entries[number]);
              earlier.push_back(number);
            }
          });
      men[man] = cell;
    });
    for (const PositionNumber number : earlier) {
      if (!tell(entries[number], move)) continue;
      const std::atomic_ref due(due_[index_of(mover)][number / Chunk::kLength]);
      if (due.load(std::memory_order_relaxed) > move.plies())
        due.store(move.plies(), std::memory_order_relaxed);
    }
  }

  /// Whether knowing one more move settles the position.
  TAFL_INLINE static bool tell(Entry& shared, Worth move) {
    const std::atomic_ref entry(shared);
    Entry seen = entry.load(std::memory_order_relaxed);
    while (seen > 0 && seen < (move.is_win() ? move.code() : Worth::kLargestSpareCode)) {
      const bool settles = move.is_win() || seen == 1;
      const auto next = static_cast<Entry>(settles ? move.code() : seen - 1);
      if (entry.compare_exchange_weak(seen, next, std::memory_order_relaxed)) return settles;
    }
    return false;
  }

  const TableSet& smaller_;
  const Rules& rules_;
  const Numbering& numbering_;
  std::vector<Entry> entries_;
  /// For each side and chunk, no entry that is still to be spread has fewer plies.
  std::array<std::vector<int>, 2> due_;
  double settled_ = 0;
};

}  // namespace

Table audited_table(const TableSet& smaller, const Material& material,
                    const std::shared_ptr<const Numbering>& numbering, const TableWork& work,
                    std::span<const Position> dead_ends) {
  Table table(numbering, smaller.title_of(material),
              Retrograde(smaller, *numbering).solve(work.part(0, kShareOfBuilding), dead_ends));
  audit_table(smaller, table, work.part(kShareOfBuilding, 1), dead_ends);
  return table;
}

}  // namespace tafl
