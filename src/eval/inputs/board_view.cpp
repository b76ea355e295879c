#include "eval/inputs/board_view.hpp"

#include "rules/symmetry.hpp"

namespace tafl {
namespace {

BoardView turn_board(Square king, int size) {
  const bool mirrors_files = king.file() > size / 2;
  const bool mirrors_ranks = king.rank() > size / 2;
  const int mirror =
      (mirrors_files ? Symmetry::kMirrorFiles : 0) | (mirrors_ranks ? Symmetry::kMirrorRanks : 0);
  const Square mirrored = Symmetry(mirror, size)(king);
  const bool transposes = mirrored.rank() > mirrored.file();
  const Symmetry turn(mirror | (transposes ? Symmetry::kTranspose : 0), size);

  const auto place_of = [&](Square square) {
    return turn(square).rank() * size + turn(square).file();
  };
  const auto direction = [&](bool is_file, bool backwards) {
    return (is_file != transposes ? 2 : 0) +
           (backwards != (is_file ? mirrors_ranks : mirrors_files) ? 1 : 0);
  };
  const Square seen = turn(king);
  const int origin = place_of({0, 0});
  return {.king_place = seen.file() * (seen.file() + 1) / 2 + seen.rank(),
          .origin = origin,
          .file_step = place_of({1, 0}) - origin,
          .rank_step = place_of({0, 1}) - origin,
          .directions = {direction(false, false), direction(false, true), direction(true, false),
                         direction(true, true)}};
}

}  // namespace

BoardViews::BoardViews(int size) : size_(size) {
  for (int place = 0; place < area(); ++place) views_.push_back(turn_board(square_at(place), size));
  for (int file = 0; file <= size / 2; ++file) {
    for (int rank = 0; rank <= file; ++rank) king_squares_.emplace_back(file, rank);
  }
}

}  // namespace tafl
