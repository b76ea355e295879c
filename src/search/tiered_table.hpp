#pragma once

#include "search/parameters.hpp"
#include "search/transposition_table.hpp"

namespace tafl {

/// One thread's way to the transposition table. Reaching main memory takes longer than searching a
/// node near the leaves, so those nodes use only a table of their own that fits the processor's
/// cache. Deeper nodes use both.
class TieredTable {
 public:
  explicit TieredTable(TranspositionTable& large) : large_(large) {}

  /// These concern the small table. The large one has an owner.
  void clear() { small_.clear(); }
  void begin_search() { small_.begin_search(); }

  void prefetch_small(Hash hash) const { small_.prefetch(hash); }
  void prefetch_large(Hash hash) const { large_.prefetch(hash); }

  [[nodiscard]] TAFL_INLINE TableEntry probe(Hash hash, int ply, int depth) const {
    if (depth >= tuning::kLargeTableFromDepth) {
      const TableEntry entry = large_.probe(hash, ply);
      if (entry.depth > 0) return entry;
    }
    return small_.probe(hash, ply);
  }

  TAFL_INLINE void store(Hash hash, int ply, const TableEntry& entry) {
    if (entry.depth >= tuning::kLargeTableFromDepth) large_.store(hash, ply, entry);
    small_.store(hash, ply, entry);
  }

 private:
  TranspositionTable& large_;
  TranspositionTable small_ = TranspositionTable::of_kilobytes(tuning::kSmallTableKilobytes);
};

}  // namespace tafl
