#pragma once

#include <cstdint>
#include <vector>

#include "notation/records/rule_names.hpp"

namespace tafl::records {

/// What the games of a file show of the rules that they share, in memory that does not grow.
class Evidence {
 public:
  explicit Evidence(std::size_t presets) : presets_(presets), alone_(presets * presets) {}

  /// Counts a game that these presets explain, and no others.
  void add(const Presets& explaining) {
    std::vector<bool> explains(presets_);
    for (const int preset : explaining) explains[preset] = true;
    for (const int preset : explaining) {
      for (std::size_t other = 0; other < presets_; ++other)
        alone_[preset * presets_ + other] += explains[other] ? 0 : 1;
    }
  }

  /// Whether the games speak for one preset and all but none for the other. A slip in one record
  /// must not outweigh an archive, nor a mere majority settle a mixed file.
  [[nodiscard]] bool favours(int preset, int other) const {
    constexpr std::int64_t kOdds = 10;
    return alone_[preset * presets_ + other] > kOdds * alone_[other * presets_ + preset];
  }

 private:
  std::size_t presets_;
  std::vector<std::int64_t> alone_;  // By two presets: the games that only the first explains.
};

}  // namespace tafl::records
