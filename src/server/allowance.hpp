#pragma once

#include <algorithm>
#include <chrono>

#include "rules/clock.hpp"

namespace tafl::server {

/// So many in a period, all at once if need be, and replenished evenly.
class Allowance {
 public:
  struct Rate {
    int count;
    std::chrono::nanoseconds period;
  };

  bool take(Rate rate, Millis now) {
    const auto whole_at =
        std::max<std::chrono::nanoseconds>(whole_at_, now) + rate.period / rate.count;
    if (whole_at > now + rate.period) return false;
    whole_at_ = whole_at;
    return true;
  }
  void give_back(Rate rate) { whole_at_ -= rate.period / rate.count; }
  [[nodiscard]] bool is_whole(Millis now) const { return whole_at_ <= now; }

 private:
  std::chrono::nanoseconds whole_at_{};
};

}  // namespace tafl::server
