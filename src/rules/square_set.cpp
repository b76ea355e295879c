#include "rules/square_set.hpp"

namespace tafl {
namespace {

/// Spreads `seeds` along the line through `open`, doubling the distance at each step.
Line spread(Line seeds, Line open) {
  const Line upwards = (open ^ (open + (seeds & open))) & open;
  for (int distance = 1; distance < kMaxBoardSize; distance *= 2) {
    seeds |= open & (seeds >> distance);
    open &= open >> distance;
  }
  return seeds | upwards;
}

}  // namespace

SquareSet SquareSet::whole_board(int size) {
  SquareSet set;
  for (int rank = 0; rank < size; ++rank) set.line(rank) = full_line(size);
  return set;
}

SquareSet SquareSet::edge(int size) {
  SquareSet set;
  for (int rank = 1; rank < size - 1; ++rank) set.line(rank) = bit(0) | bit(size - 1);
  set.line(0) = set.line(size - 1) = full_line(size);
  return set;
}

SquareSet SquareSet::corners(int size) {
  const int last = size - 1;
  return {{0, 0}, {last, 0}, {0, last}, {last, last}};
}

SquareSet SquareSet::centre(int size) {
  return {Square(size / 2, size / 2)};
}

int SquareSet::count() const {
  int total = 0;
  for (const Line rank : lines_) total += std::popcount(rank);
  return total;
}

std::vector<Square> SquareSet::squares() const {
  std::vector<Square> list;
  for (int rank = 0; rank < kMaxBoardSize; ++rank) {
    for (Line files = line(rank); files != 0;) list.emplace_back(pop_lowest(files), rank);
  }
  return list;
}

SquareSet SquareSet::neighbours(int size) const {
  SquareSet set;
  for (int rank = 0; rank < size; ++rank) {
    set.line(rank) = (beside(line(rank)) | line(rank - 1) | line(rank + 1)) & full_line(size);
  }
  return set;
}

SquareSet SquareSet::flooded(const SquareSet& open, int size) const {
  SquareSet wet = *this;
  const auto soak = [&](int rank) {
    const Line around = beside(wet.line(rank)) | wet.line(rank - 1) | wet.line(rank + 1);
    const Line fresh = around & open.line(rank) & ~wet.line(rank);
    if (fresh == 0) return false;
    wet.line(rank) |= spread(fresh, open.line(rank));
    return true;
  };
  for (bool grew = true; grew;) {
    grew = false;
    for (int rank = 0; rank < size; ++rank) soak(rank);
    for (int rank = size - 1; rank >= 0; --rank) grew |= soak(rank);
  }
  return wet;
}

}  // namespace tafl
