#pragma once

#include <vector>

#include "eval/bytes.hpp"
#include "eval/folded_net.hpp"
#include "rules/rules.hpp"

namespace tafl {

/// What a net file of version 1 holds: a net that is already folded for one board, but for a row
/// for each switch. It knows no special pieces and foresees no draws.
class OneBoardWeights {
 public:
  /// Reads what follows the file's version.
  static Result<OneBoardWeights> read(ByteReader& file);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] FoldedWeights fold(const Rules& rules) const;

 private:
  int size_ = 0;
  FoldedWeights weights_;
  std::vector<HiddenRow> switch_rows_;
};

}  // namespace tafl
