#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "eval/score.hpp"
#include "rules/hot_path.hpp"
#include "rules/move.hpp"
#include "rules/zobrist.hpp"

namespace tafl {

/// What a stored score says of the true one.
enum class Bound : std::uint8_t { None = 0, Upper = 1, Lower = 2, Exact = Upper | Lower };

struct TableEntry {
  Move move = kNoMove;  // Another position's, once in a long while: check it before playing it.
  Score score = 0;
  int depth = 0;
  Bound bound = Bound::None;

  /// Whether the score alone decides a search of that window.
  [[nodiscard]] bool settles(Score alpha, Score beta) const {
    return bound == Bound::Exact || (bound == Bound::Lower && score >= beta) ||
           (bound == Bound::Upper && score <= alpha);
  }

  /// The score, if it shows an estimate to be off, and else that estimate.
  [[nodiscard]] Score refined(Score estimate) const {
    return is_estimate(score) && settles(estimate, estimate) ? score : estimate;
  }
};

/// Remembers what searches found about positions. Each entry is one 64-bit word, so threads share a
/// table without locks and never see half an entry.
class TranspositionTable {
 public:
  static constexpr std::size_t kDefaultMegabytes = 32;

  explicit TranspositionTable(std::size_t megabytes = kDefaultMegabytes);
  static TranspositionTable of_kilobytes(std::size_t kilobytes);

  /// Neither may be called while a search is using the table.
  void clear();
  void begin_search() { age_ = (age_ + 1) % kAges; }

  void prefetch(Hash hash) const { __builtin_prefetch(&buckets_[index(hash)]); }

  /// `ply` is the position's distance from the root, by which forced wins are counted.
  [[nodiscard]] TAFL_INLINE TableEntry probe(Hash hash, int ply) const {
    // Which slot holds it cannot be foreseen, so it is picked without a branch.
    std::uint64_t found = 0;
    for (const std::uint64_t& word : buckets_[index(hash)].words) {
      const Slot slot = load(word);
      const std::uint64_t if_same = slot.check == check_of(hash) ? ~std::uint64_t{0} : 0;
      found = std::max(found, std::bit_cast<std::uint64_t>(slot) & if_same);
    }
    const auto slot = std::bit_cast<Slot>(found);
    if (slot.depth_plus_one == 0) return {};
    const Score score =
        is_forced(slot.score) ? slot.score + (slot.score > 0 ? -ply : ply) : slot.score;
    return {unpack(slot.move), score, slot.depth_plus_one - 1,
            static_cast<Bound>(slot.age_and_bound % 4)};
  }

  void store(Hash hash, int ply, const TableEntry& entry);

  /// How much of the table this search has filled, in thousandths.
  [[nodiscard]] int fullness() const;

 private:
  static constexpr int kAges = 64;

  struct Slot {
    std::uint16_t check;
    std::uint16_t move;
    std::int16_t score;
    std::uint8_t depth_plus_one;  // 0 in an unused slot.
    std::uint8_t age_and_bound;
  };
  struct alignas(32) Bucket {
    std::array<std::uint64_t, 4> words;
  };

  explicit TranspositionTable(std::vector<Bucket> buckets) : buckets_(std::move(buckets)) {}

  static Slot load(const std::uint64_t& word) {
    return std::bit_cast<Slot>(__atomic_load_n(&word, __ATOMIC_RELAXED));
  }
  static std::uint16_t check_of(Hash hash) { return static_cast<std::uint16_t>(hash); }
  [[nodiscard]] std::size_t index(Hash hash) const {
    return static_cast<std::size_t>((hash >> 32) * buckets_.size() >> 32);
  }

  /// Ten bits for the square left, one for the axis, and five for where along it the move ends.
  static std::uint16_t pack(Move move) {
    const int target =
        move.from.rank() == move.to.rank() ? move.to.file() : kRankStride + move.to.rank();
    return static_cast<std::uint16_t>(move.from.index() << 6 | target);
  }
  static Move unpack(std::uint16_t packed) {
    const Square from = Square::from_index(packed >> 6);
    const int place = packed % kRankStride;
    return {from,
            (packed & kRankStride) == 0 ? Square(place, from.rank()) : Square(from.file(), place)};
  }

  std::vector<Bucket> buckets_;
  int age_ = 0;
};

}  // namespace tafl
