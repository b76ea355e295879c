#include "eval/heuristic.hpp"

namespace tafl {

const Terms& term_weights(GameKind kind) {
  // A row for each GameKind, and a column for each Term.
  static constexpr std::array<Terms, kGameKindCount> kWeights{{
      // Corner escape, strong king
      {475, 47,  -97,  113, -3,  5,  5,   -3,  11,  14,  21, -338, 47, 62,
       64,  -31, -294, -14, -60, 37, -12, -19, -49, -36, 16, -19,  8},
      // Corner escape, weak king
      {18, 82,   -148, 164, -13,  -29, 42, 44, -18, 19, -6, -474, 25, -30,
       59, -153, -51,  15,  -144, 81,  40, -1, 46,  -9, -5, 79,   8},
      // Edge escape, strong king
      {169, 48,  -73, 98, 11,  36, 17, -2,  43, 100, 21, 0,  0,  14,
       25,  -62, -37, 96, -64, 19, 21, -10, 11, -38, 0,  -1, -17},
      // Edge escape, weak king
      {222, 36,  -142, 143, 78,  12, 18, -13, 0, 33,  21, 0,   0,  -16,
       24,  -53, -77,  19,  -77, 51, -6, -1,  9, -36, 14, -23, -35},
  }};
  return kWeights[static_cast<std::size_t>(kind)];
}

}  // namespace tafl
