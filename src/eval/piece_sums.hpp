#pragma once

#include <array>
#include <vector>

#include "eval/folded_net.hpp"
#include "rules/position.hpp"

namespace tafl {

/// Rows of a net, to be added to a sum or taken from it.
using RowList = BoundedList<const HiddenRow*, kMaxBoardSize * kMaxBoardSize>;

/// The sum of a net's inputs for the rules and the pieces. A move of the king changes every
/// soldier's inputs, so the last sum is kept for each square of his. Few soldiers have moved since.
class PieceSums {
 public:
  /// The net and the kernels must outlive it.
  PieceSums(FoldedNet& net, const Kernels& kernels)
      : net_(&net), kernels_(&kernels), entries_(net.views().area()) {
    for (const Square king : SquareSet::whole_board(net.views().size()).squares())
      entry_for(king).sum = net.weights().kings[net.views().from(king).king_place];
  }

  /// Holds until the next call.
  TAFL_INLINE const HiddenRow& sum(const Position& position) {
    const FoldedNet::SoldierRows rows = net_->soldier_rows(net_->views().from(position.king()));
    Entry& entry = entry_for(position.king());
    RowList added;
    RowList removed;
    for (const Side side : kSides) {
      SquareSet soldiers = position.pieces(side).squares();
      soldiers.erase(position.king());
      SquareSet& known = entry.soldiers[index_of(side)];
      for (Line ranks = soldiers.differing_ranks(known); ranks != 0;) {
        const int rank = pop_lowest(ranks);
        for (Line files = soldiers.line(rank) ^ known.line(rank); files != 0;) {
          const Square square(pop_lowest(files), rank);
          (soldiers.contains(square) ? added : removed).push_back(&rows.of(side, square));
        }
      }
      known = soldiers;
    }
    kernels_->combine(entry.sum, entry.sum, added.begin(), added.size(), removed.begin(),
                      removed.size());
    return entry.sum;
  }

 private:
  struct Entry {
    HiddenRow sum;
    std::array<SquareSet, 2> soldiers;
  };

  Entry& entry_for(Square king) {
    return entries_[king.rank() * net_->views().size() + king.file()];
  }

  FoldedNet* net_;
  const Kernels* kernels_;
  std::vector<Entry> entries_;
};

}  // namespace tafl
