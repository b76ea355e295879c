#include "search/transposition_table.hpp"

#include <algorithm>
#include <limits>
#include <memory>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace tafl {
namespace {

/// With small pages, nearly every probe of a large table would first have to look up its page. This
/// is only advice, for memory not yet touched.
void ask_for_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__)
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (std::align(kHugePage, kHugePage, memory, bytes) != nullptr)
    madvise(memory, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t megabytes)
    : TranspositionTable(of_kilobytes(std::max<std::size_t>(megabytes, 1) << 10)) {}

TranspositionTable TranspositionTable::of_kilobytes(std::size_t kilobytes) {
  const std::size_t bytes = kilobytes << 10;
  std::vector<Bucket> buckets;
  buckets.reserve(bytes / sizeof(Bucket));
  ask_for_huge_pages(buckets.data(), bytes);
  buckets.resize(bytes / sizeof(Bucket));
  return TranspositionTable(std::move(buckets));
}

void TranspositionTable::clear() {
  std::ranges::fill(buckets_, Bucket{});
  age_ = 0;
}

void TranspositionTable::store(Hash hash, int ply, const TableEntry& entry) {
  constexpr int kDepthPerAge = 4;  // An entry from one search ago is worth so many plies less.
  constexpr int kDepthToKeep = 4;  // A bound never replaces one that is so many plies deeper.
  constexpr int kUnusedWorth = -kAges * kDepthPerAge;
  constexpr int kSameWorth = kUnusedWorth - 1;  // A position has one slot at most.
  constexpr int kPlaceBits = 2;
  static_assert(sizeof(Bucket) == sizeof(Slot) << kPlaceBits);
  const auto searches_ago = [&](Slot slot) {
    return (age_ - slot.age_and_bound / 4) & (kAges - 1);
  };

  // Which slot gives way cannot be foreseen, so one minimum finds both its worth and its place.
  auto& words = buckets_[index(hash)].words;
  int least = std::numeric_limits<int>::max();
  for (int place = 0; place < 1 << kPlaceBits; ++place) {
    const Slot slot = load(words[place]);
    int worth = slot.depth_plus_one - searches_ago(slot) * kDepthPerAge;
    worth = slot.check == check_of(hash) ? kSameWorth : worth;
    worth = slot.depth_plus_one == 0 ? kUnusedWorth : worth;
    least = std::min(least, worth * (1 << kPlaceBits) + place);
  }
  std::uint64_t* const victim = &words[least & ((1 << kPlaceBits) - 1)];
  std::uint16_t move = pack(entry.move);
  if (least >> kPlaceBits == kSameWorth) {
    const Slot slot = load(*victim);
    const bool far_deeper = slot.depth_plus_one > entry.depth + kDepthToKeep;
    if (far_deeper && searches_ago(slot) == 0 && entry.bound != Bound::Exact) return;
    if (entry.move == kNoMove) move = slot.move;
  }

  const Score score =
      is_forced(entry.score) ? entry.score + (entry.score > 0 ? ply : -ply) : entry.score;
  const Slot slot{check_of(hash), move, static_cast<std::int16_t>(score),
                  static_cast<std::uint8_t>(entry.depth + 1),
                  static_cast<std::uint8_t>(age_ * 4 + static_cast<int>(entry.bound))};
  __atomic_store_n(victim, std::bit_cast<std::uint64_t>(slot), __ATOMIC_RELAXED);
}

int TranspositionTable::fullness() const {
  constexpr std::size_t kSampledBuckets = 250;
  int used = 0;
  for (std::size_t bucket = 0; bucket < kSampledBuckets; ++bucket) {
    for (const std::uint64_t& word : buckets_[bucket].words) {
      const Slot slot = load(word);
      used += slot.depth_plus_one != 0 && slot.age_and_bound / 4 == age_ ? 1 : 0;
    }
  }
  return used;
}

}  // namespace tafl
