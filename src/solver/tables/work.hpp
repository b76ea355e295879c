#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/parallel.hpp"
#include "solver/tables/cursor.hpp"

namespace tafl {

/// How a long piece of work on a table is run.
struct TableWork {
  int threads = 1;
  /// Is told how much is done, from 0 to 1, by one thread at a time. It throws to end the work.
  std::function<void(double)> progress = [](double) {};

  /// The same, for the part of the work between two of its shares.
  [[nodiscard]] TableWork part(double from, double to) const {
    return {threads, [*this, from, to](double done) { progress(from + done * (to - from)); }};
  }
};

/// The numbers that a thread takes at a time.
struct Chunk {
  static constexpr PositionNumber kLength = 1 << 13;

  static std::int64_t count_in(const Numbering& numbering) {
    return static_cast<std::int64_t>((numbering.size() + kLength - 1) / kLength);
  }

  Chunk(std::int64_t index, const Numbering& numbering)
      : first(index * kLength), last(std::min(first + kLength, numbering.size())) {}

  PositionNumber first;
  PositionNumber last;  // One past it.
};

/// Calls `job(cursor, chunk)` for every chunk of a table.
template <typename Job>
void for_each_chunk(const Rules& rules, const Numbering& numbering, const TableWork& work,
                    Job job) {
  const std::int64_t count = Chunk::count_in(numbering);
  const auto make_worker = [&] {
    return [&, cursor = Cursor(rules, numbering)](std::int64_t index) mutable {
      job(cursor, Chunk(index, numbering));
      return true;
    };
  };
  run_in_order(0, count, work.threads, make_worker, [&](std::int64_t index, bool) {
    work.progress(static_cast<double>(index + 1) / static_cast<double>(count));
    return true;
  });
}

}  // namespace tafl
